// Three buffers in rotation take three copies.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include "Inputs/steps.h"

int kernel(int steps, int n, unsigned *w, unsigned *u, unsigned *v) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + u[i + 1] - w[i];
    unsigned *old = w;
    w = u;
    u = v;
    v = old;
  }
  return u[1];
}

MAIN(kernel(steps, 40, memory[0], memory[1], memory[2]))
