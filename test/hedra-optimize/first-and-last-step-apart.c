// What runs only at the first or the last step goes before or after the tile.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[n][m], double *b, double *c) {
  for (int i = 0; i < m; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += a[j][i] * b[j];
    c[i] += sum;
  }
}

// CHECK: 6x8 register tile
