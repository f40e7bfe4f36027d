// Neighbours that share an array are copied together, so that they can be fused. Others are copied one by one.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll
// RUN: %compare -passes='loop(loop-rotate),simplifycfg,hedra'
// RUN: FileCheck %s < %t.out.ll
// CHECK: call {{.*}} @kernel.hedra.1.3(
// CHECK: call {{.*}} @kernel.hedra.5(

#include <stdio.h>

void kernel(int m, int n, long a[n][n], long *x, long *y, long b[n][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      x[i] += a[i][j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      y[i] += a[j][i];
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      b[i][j] += i;
}

int main(void) {
  static long a[30][30], b[30][30], x[30], y[30];
  for (int k = 0; k < 900; k++)
    a[k / 30][k % 30] = k % 7;
  for (int m = 0; m <= 30; m += 15)
    for (int n = m; n <= 30; n += 10)
      kernel(m, n, a, x, y, b);
  for (int k = 0; k < 30; k++)
    printf("%ld %ld %ld ", x[k], y[k], b[k][3]);
}
