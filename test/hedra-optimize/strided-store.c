// Lanes that are no neighbours in memory are stored one by one.
// RUN: %compare -passes=hedra '-hedra-prefer=j/8 [' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][2 * n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][2 * j] += a[i][k] * b[k][j];
}

// CHECK: register tile vectorized
