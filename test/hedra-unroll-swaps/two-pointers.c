// Any number of steps gives the same, and leaves the same pointers.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

unsigned *kernel(int steps, int n, unsigned *u, unsigned *v) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + 3 * u[i + 1];
    unsigned *old = u;
    u = v;
    v = old;
  }
  return u;
}

MAIN(kernel(steps, 40, memory[0], memory[1]) - memory[0])
