// The rows of a tile that lie past the last one may be on no page, where even a masked load is slow.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

// CHECK-LABEL: define {{.*}} @kernel.hedra
// CHECK: [[ROW:%[0-9]+]] = select i1 {{.*}}@hedra.nowhere
// CHECK-NEXT: @llvm.masked.load.v4f64.p0(ptr {{.*}}[[ROW]],
KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}
