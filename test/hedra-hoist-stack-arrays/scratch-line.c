// The body declares an array of variable length. If it is too long for the stack, the loops run as they were written.
// RUN: %compare -passes=hedra -stats 2>&1 | FileCheck %s
// RUN: %compare --fallback -passes=hedra -- -DLENGTH=20000
// CHECK: 1 hedra-hoist-stack-arrays

#include <stdio.h>

#ifndef LENGTH
#define LENGTH 30
#endif

void kernel(int m, int n, long a[n][m]) {
  for (int j = 0; j < m; j++) {
    long line[n];
    for (int i = 0; i < n; i++)
      line[i] = a[i][j] * 3;
    for (int i = 0; i < n; i++)
      a[i][j] += line[n - 1 - i];
  }
}

int main(void) {
  static long a[LENGTH][12];
  for (int k = 0; k < LENGTH * 12; k++)
    a[k / 12][k % 12] = k;
  kernel(12, LENGTH, a);
  for (int k = 0; k < 360; k++)
    printf("%ld ", a[k / 12][k % 12]);
}
