// Each lane takes its own case, falls through, or takes the default.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int a[m][p], int b[p][n], int c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        switch (b[k][j] & 7) {
        case 1:
          c[i][j] ^= 3;
        case 2:
        case 6:
          c[i][j] += a[i][k];
          break;
        case 5:
          break;
        default:
          c[i][j] -= k;
        }
}

// CHECK: {{[0-9]+x[0-9]+}} register tile
