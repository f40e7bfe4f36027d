// One loop runs up to k and the other starts there, so k is no small offset, and the sums are worth interleaving.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int k, double a[n][n], double *out, double *unused) {
  for (int i = k + 1; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < k; j++)
      sum += a[i][j] * a[k][j];
    out[i] = sum;
  }
}

// CHECK: rows interleaved along i
