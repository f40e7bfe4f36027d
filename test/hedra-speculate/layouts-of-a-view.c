// A view with unknown strides gets a version for each layout. Any other takes the original.
// RUN: %compare -passes=hedra -- -DSTRIDES=36,6,1
// RUN: %compare -passes=hedra -- -DSTRIDES=1,5,30
// RUN: %compare --fallback -passes=hedra -- -DSTRIDES=37,6,1
// RUN: %compare --fallback -passes=hedra -- -DSTRIDES=48,8,2

#include <stdio.h>

void kernel(long n, long plane_stride, long row_stride, long column_stride, double *a) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      for (long p = 0; p < n; p++)
        a[p * plane_stride + i * row_stride + j * column_stride] += i - 2 * j + 5 * p;
}

int main(void) {
  static double a[200];
  kernel(4, STRIDES, a);
  for (int k = 0; k < 200; k++)
    printf("%g ", a[k]);
}
