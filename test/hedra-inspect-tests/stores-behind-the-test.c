// The nest writes the array that it tests, but only elements that it has tested already.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][m], double b[n][m], double *unused) {
  for (int j = 0; j < n; j++)
    for (int k = 0; k < m; k++)
      if (b[j][k] != 0) {
        double factor = b[j][k];
        for (int i = 0; i < k; i++)
          b[j][i] += factor * a[k][i];
        b[j][k] = factor * a[k][k];
      }
}

// CHECK: register tile vectorized
