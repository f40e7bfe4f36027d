// The stencil runs in lanes, and the total adds its terms in the order of the source.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT float
#include "sizes.h"

KERNEL(int m, int n, int p, float u[m][n], float v[m][n], float *out) {
  float error = 1;
  for (int y = 1; y < m - 1; y++)
    for (int x = 1; x < n - 1; x++) {
      float near = u[y][x + 1] + u[y][x - 1] + u[y + 1][x] + u[y - 1][x];
      float far = u[y + 1][x + 1] - u[y + 1][x - 1] - u[y - 1][x + 1] + u[y - 1][x - 1];
      float change = near / (4 + far * far) - u[y][x];
      v[y][x] = u[y][x] + 0.8f * change;
      error += change * change;
    }
  *out = error;
}

// CHECK: [[TOTAL:S[0-9]]] = {{.*}}_total
// CHECK: Best: {{.*}} [1x{{[0-9]+}}] { {{.*}}[[TOTAL]] }
