// The slow path of a multiplication runs lane by lane, and only where both parts are NaNs.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include <complex.h>
#include <math.h>
#include "sizes.h"

KERNEL(int m, int n, int p, double complex a[m][p], double complex b[p][n], double complex c[m][n]) {
  *(volatile double complex *)&b[p / 2][n / 2] = __builtin_complex((double)INFINITY, (double)INFINITY);
  *(volatile double complex *)&a[m / 2][p / 2] = 1;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double complex sum = 0;
      for (int k = 0; k < p; k++)
        sum += a[i][k] * b[k][j];
      c[i][j] = sum;
    }
}

// CHECK: {{[2-8]x[0-9]+}} register tile
