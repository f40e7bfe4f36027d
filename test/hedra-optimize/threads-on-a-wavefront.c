// No loop of the tiles is parallel, but their diagonals are.
// RUN: %compare -passes=hedra -hedra-parallel -polly-num-threads=3 -polly-default-tile-size=4 '-hedra-prefer=i/4 ' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on -l:libgomp.so.1 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double b[m][n], double *unused) {
  for (int t = 0; t < p; t++) {
    for (int i = 1; i < m - 1; i++)
      for (int j = 1; j < n - 1; j++)
        b[i][j] = 0.3 * (a[i - 1][j] + a[i + 1][j] + a[i][j + 1]);
    for (int i = 1; i < m - 1; i++)
      for (int j = 1; j < n - 1; j++)
        a[i][j] = 0.3 * (b[i - 1][j] + b[i][j - 1] + b[i + 1][j]);
  }
}

// CHECK: run on threads
