// The interior gets a tile, and the borders keep their clamps.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT float
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#include "sizes.h"

KERNEL(int m, int n, int p, float a[m][n], float b[p][p], float c[m][n]) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      float sum = 0;
      for (int v = 0; v < p; v++)
        for (int u = 0; u < p; u++)
          sum += a[MIN(MAX(y + v - 2, 0), m - 1)][MIN(MAX(x + u - 2, 0), n - 1)] * b[v][u];
      c[y][x] = sum;
    }
}

// CHECK: register tile
