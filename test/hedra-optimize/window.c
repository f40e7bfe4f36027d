// The loops of the window stay inside the tile.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m + p][n + p], double b[p][p], double c[m][n]) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      double sum = 0;
      for (int v = 0; v < p; v++)
        for (int u = 0; u < p; u++)
          sum += b[v][u] * a[y + v][x + u];
      c[y][x] = sum;
    }
}

// CHECK: register tile vectorized
