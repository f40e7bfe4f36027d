// All 6 rows add to the same two vectors. On an edge each vector takes its 6 sums in a register, and one masked store.
// RUN: %compare -passes=hedra '-hedra-prefer=[6x8] S0' -pass-remarks=hedra -- -I%inputs -mavx2 2>&1 | FileCheck %s
// RUN: test $(grep -c '= fadd <4 x double>' %t.out.ll) -eq 18
// RUN: test $(grep -c 'call void @llvm.masked.store' %t.out.ll) -eq 1
// REQUIRES: avx2

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double *x, double *y) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++)
      y[j] += a[i][j];
}

// CHECK: 6x8 register tile
