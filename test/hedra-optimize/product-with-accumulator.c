// The accumulator becomes a temporary, so the sum can be cut into panels.
// RUN: %compare -passes=hedra -polly-default-tile-size=8 -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < p; k++)
        sum += a[i][k] * b[k][j];
      c[i][j] = 2 * sum - c[i][j];
    }
}

// CHECK: register tile vectorized
