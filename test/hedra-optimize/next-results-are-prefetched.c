// A tile prefetches the results of the next one, unless their rows are in a table that may end before them.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

// CHECK-LABEL: define {{.*}} @kernel.hedra
// CHECK: call void @llvm.prefetch
KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// RUN: FileCheck %s --check-prefix=TABLE < %t.out.ll
// TABLE-LABEL: define {{.*}} @in_table.hedra
// TABLE-NOT: call void @llvm.prefetch
// TABLE: @llvm.fmuladd.v4f64
// TABLE-NOT: call void @llvm.prefetch
// TABLE: {{^}}}
void in_table(long m, long n, long p, double a[m][p], double b[n][p], double **c) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[j][k];
}
