// Tiles on the diagonal lack lanes.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[n][n], double b[n][n], double c[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = i; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[j][k];
}

// CHECK: register tile vectorized
// IR: @llvm.masked.store
