// The interior gets a tile, and the borders keep their guards.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT float
#include "sizes.h"

KERNEL(int m, int n, int p, float a[m][n], float b[p][p], float c[m][n]) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      float sum = 0;
      for (int v = 0; v < p; v++)
        for (int u = 0; u < p; u++) {
          int row = y + v - 1, column = x + u - 1;
          if (row < 0 || row >= m || column < 0 || column >= n)
            continue;
          sum += a[row][column] * b[v][u];
        }
      c[y][x] = sum;
    }
}

// CHECK: register tile
