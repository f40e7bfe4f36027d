// The outer loop has a call. The nests inside get copies, return values, and pass them to each other.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll
// CHECK: call {{.*}} @kernel.hedra.2(
// CHECK: call {{.*}} @kernel.hedra.4(

#include <stdio.h>

long kernel(int steps, int n, long a[n][n], long b[n][n]) {
  long last = 0;
  for (int t = 0; t < steps; t++) {
    int j = 0;
    for (; j < n; j++)
      for (int i = t; i < n; i++)
        last = a[i][j] += t + j;
    printf("%d ", j);
    for (int k = 0; k < j; k++)
      for (int i = 0; i < n; i++)
        b[i][k] += last;
  }
  return last;
}

int main(void) {
  static long a[30][30], b[30][30];
  for (int n = 0; n <= 30; n += 10)
    printf("%ld\n", kernel(12, n, a, b));
  for (int k = 0; k < 900; k++)
    printf("%ld %ld ", a[k / 30][k % 30], b[k / 30][k % 30]);
}
