// The nest packs operands that it has produced itself.
// RUN: %compare -passes=hedra -polly-default-tile-size=16 '-hedra-prefer=i/16 j/4 k/' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[n][n], double b[n][n], double c[n][n]) {
  for (int i = 0; i < n; i++)
    a[i][i] += 100;
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      a[i][k] /= a[k][k];
      for (int j = k + 1; j < n; j++)
        a[i][j] -= a[i][k] * a[k][j];
    }
}

// CHECK: tiled {{[0-9]+}}x16, {{.*}}packed
