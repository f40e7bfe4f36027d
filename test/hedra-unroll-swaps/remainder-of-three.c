// A signed remainder repeats only from zero on: earlier starts get no rounds.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

int kernel(int from, int to, int n, unsigned **buf) {
  for (int t = from; t < to; t++)
    for (int i = 1; i < n - 1; i++)
      buf[(t + 1) % 3][i] = buf[t % 3][i - 1] + 3 * buf[t % 3][i + 1];
  return buf[0][1];
}

MAIN(kernel(steps - 3, 2 * steps, 40, (unsigned *[]){memory[2], memory[0], memory[0], memory[1], memory[2]} + 2))
