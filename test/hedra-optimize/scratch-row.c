// The row is expanded, and still ends up with its last values.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double b[n][n], double *row) {
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      row[j] = 0;
      for (int k = 0; k < n; k++)
        row[j] += a[i][k] * b[k][j];
    }
    for (int j = 0; j < n; j++)
      a[i][j] = row[j];
  }
}

// CHECK: register tile vectorized
