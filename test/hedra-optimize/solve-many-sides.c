// A triangular solve is a product but for its diagonal.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][m], double b[m][n], double *unused) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++) {
      for (int k = 0; k < i; k++)
        b[i][j] -= a[i][k] * b[k][j];
      b[i][j] /= 40 + a[i][i];
    }
}

// CHECK: register tile vectorized
