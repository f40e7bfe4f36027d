// The counter may fall, by more than one, and be used afterwards.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

int kernel(int steps, int n, unsigned *u, unsigned *v) {
  for (; steps >= 0; steps -= 2) {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + 3 * u[i + 1];
    unsigned *old = u;
    u = v;
    v = old;
  }
  return steps;
}

MAIN(kernel(3 * steps, 40, memory[0], memory[1]))
