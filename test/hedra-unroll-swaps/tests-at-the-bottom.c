// The loop may test after its body.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

int kernel(int steps, int n, unsigned *u, unsigned *v) {
  int t = 0;
  do {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + 3 * u[i + 1];
    unsigned *old = u;
    u = v;
    v = old;
  } while (++t < steps);
  return t;
}

MAIN(kernel(steps, 40, memory[0], memory[1]))
