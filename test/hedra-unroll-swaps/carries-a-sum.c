// What the loop carries passes through the rounds into the rest.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

unsigned kernel(int steps, int n, unsigned *u, unsigned *v) {
  unsigned sum = 7;
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + 3 * u[i + 1];
    sum = sum * 5 + v[9] + t;
    unsigned *old = u;
    u = v;
    v = old;
  }
  return sum;
}

MAIN(kernel(steps, 40, memory[0], memory[1]))
