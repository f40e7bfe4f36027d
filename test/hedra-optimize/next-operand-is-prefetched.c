// The copy that packs 8 columns of `b` prefetches the end of the next 8. No tile prefetches results in a table.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

// CHECK-LABEL: define {{.*}} @product.hedra
// CHECK: [[NEXT:%polly.access.MemRef_b[0-9]*]] = getelementptr i8, ptr {{.*}}, i64 120
// CHECK-NEXT: call void @llvm.prefetch.p0(ptr [[NEXT]],
__attribute__((noinline)) void product(long m, long n, long p, double a[m][p], double b[p][n], double **c) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

KERNEL(int m, int n, int p, void *a, void *b, double *c) {
  double *rows[SIDE];
  for (int i = 0; i < m; i++)
    rows[i] = c + i * n;
  product(m, n, p, a, b, rows);
}
