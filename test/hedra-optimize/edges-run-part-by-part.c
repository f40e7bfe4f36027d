// A tile of 6x8 doubles has 12 vectors. On an edge its two halves take turns, so only 6 more are written.
// RUN: %compare -passes=hedra '-hedra-prefer=[6x8 packed]' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// RUN: test $(grep -c '= call <4 x double> @llvm.fmuladd' %t.out.ll) -eq 18
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int k = 0; k < p; k++)
      for (int j = 0; j < n; j++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: 6x8 register tile
