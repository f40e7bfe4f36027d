// Each point needs its neighbours of this step and of the last, so only tiles of time and rows can run side by side.
// RUN: %compare -passes=hedra -hedra-parallel -hedra-parallel-threshold=1 -polly-num-threads=3 -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on -l:libgomp.so.1 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double b[m][n], double *unused) {
  for (int t = 0; t < p; t++)
    for (int i = 1; i < m - 1; i++)
      for (int j = 1; j < n - 1; j++)
        a[i][j] = 0.2 * (a[i - 1][j] + a[i][j - 1] + a[i][j + 1] + a[i + 1][j] + b[i][j]);
}

// CHECK: rows interleaved{{.*}}run on threads
