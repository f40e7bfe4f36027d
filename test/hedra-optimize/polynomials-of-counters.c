// Values that follow from counters are computed in vectors. On a diagonal, a tile's first lane lies before its loop.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 2>&1 | FileCheck %s
// RUN: %ir -I%inputs -mavx2 | hedra-opt -passes=hedra -polly-process-unprofitable -S | FileCheck %s --check-prefix=IR
// REQUIRES: avx2

#include "sizes.h"

KERNEL(int m, int n, int p, double *a, double *b, double c[restrict m][n]) {
  for (long i = 0; i < m; i++)
    for (long j = i; j < n; j++) {
      double sum = 0;
      for (long k = 0; k < p; k++)
        sum += a[k] / (j * j * j + k * k + 1) + (int)(j - 2 * k) + (j + k) / 3;
      c[i][j] = sum;
    }
}

// CHECK: register tile vectorized along j

// IR-LABEL: define {{.*}} @kernel.hedra.1(
// IR: mul <4 x i64>
