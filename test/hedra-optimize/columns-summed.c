// All rows of the tile update one vector, so idle lanes must keep its old value.
// RUN: %compare -passes=hedra '-hedra-prefer=] S0' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double *x, double *y) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++)
      y[j] += a[i][j] * x[i];
}

// CHECK: register tile vectorized
