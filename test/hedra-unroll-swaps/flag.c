// A flag that is turned over in each step.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

int kernel(int steps, int side, int n, unsigned buf[2][40]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      buf[1 - side][i] = buf[side][i - 1] + 3 * buf[side][i + 1];
    side = 1 - side;
  }
  return side;
}

MAIN(kernel(steps, steps / 2 & 1, 40, memory))
