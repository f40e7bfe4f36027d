// A call that may set errno stays outside the lanes.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[n][n], double b[n][n], double c[n][n]) {
  for (int i = 0; i < n; i++)
    a[i][i] += 100;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) {
      double rest = a[i][j];
      for (int k = 0; k < j; k++)
        rest -= a[i][k] * a[j][k];
      a[i][j] = rest / a[j][j];
    }
    for (int k = 0; k < i; k++)
      a[i][i] -= a[i][k] * a[i][k];
    a[i][i] = __builtin_sqrt(a[i][i]);
  }
}

// CHECK: register tile vectorized
