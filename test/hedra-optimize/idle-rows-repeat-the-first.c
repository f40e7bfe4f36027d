// On the last rows of a product, an idle row reads the factor of the first. Beside a diagonal that row may be idle too.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

// CHECK-LABEL: define {{.*}} @whole.hedra
// CHECK-NOT: @hedra.nowhere{{.*[[:space:]].*}} = load double,
// CHECK: {{^}}}
__attribute__((noinline)) void whole(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK-LABEL: define {{.*}} @lower.hedra
// CHECK: select i1 {{.*}}@hedra.nowhere{{.*[[:space:]].*}} = load double,
__attribute__((noinline)) void lower(int m, int p, double a[m][p], double b[p][m], double c[m][m]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

KERNEL(int m, int n, int p, void *a, void *b, void *c) {
  whole(m, n, p, a, b, c);
  lower(m, p, a, b, c);
}
