// Each thread packs into its own buffer.
// RUN: %compare -passes=hedra -hedra-parallel -polly-num-threads=3 -polly-default-tile-size=8 -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on -l:libgomp.so.1 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: run on threads
