// Of two unknown strides the last is taken to be 1. A transposed view takes the original.
// RUN: %compare -passes=hedra -pass-remarks=hedra 2>&1 | FileCheck %s

// CHECK: loop nest optimized

#include <stdio.h>

void kernel(long n, long row_stride, long column_stride, double *a) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      a[i * row_stride + j * column_stride] += i - 2 * j;
}

int main(void) {
  static double a[64];
  kernel(5, 6, 1, a);
  kernel(5, 1, 6, a);
  kernel(4, 12, 2, a);
  for (int k = 0; k < 64; k++)
    printf("%g ", a[k]);
}
