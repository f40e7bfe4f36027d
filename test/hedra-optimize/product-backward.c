// Columns that run down in memory are loaded as reversed vectors.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = n - 1; j >= 0; j--)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: register tile vectorized
// IR: <i32 3, i32 2, i32 1, i32 0>
