// The sign of the wind chooses the neighbours.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double wind[m][n], double b[m][n], double c[m][n]) {
  for (int j = 0; j < m; j++)
    for (int i = 1; i < n - 2; i++) {
      int against = wind[j][i] < 0.5, near = against ? i + 1 : i, far = against ? i + 2 : i - 1;
      c[j][i] = b[j][near] + (b[j][near] - b[j][far]) / (2 + wind[j][i]);
    }
}

// CHECK: register tile vectorized
