// Strides that are loaded in the outer loop are tested before the inner nest.
// RUN: %compare -passes=hedra

#include <stdio.h>

struct view {
  long *cells, row_stride, column_stride;
};

void kernel(long batches, long n, const struct view *views, long *restrict c) {
  for (long t = 0; t < batches; t++) {
    const long *a = views[t].cells;
    long row_stride = views[t].row_stride, column_stride = views[t].column_stride;
    for (long i = 0; i < n; i++)
      for (long k = 0; k < n; k++)
        c[i * n + k] += a[i * row_stride + k * column_stride];
  }
}

int main(void) {
  long a[32], c[16] = {0};
  for (int k = 0; k < 32; k++)
    a[k] = k * k;
  kernel(3, 4, (struct view[]){{a, 4, 1}, {a, 1, 4}, {a, 8, 2}}, c);
  for (int k = 0; k < 16; k++)
    printf("%ld ", c[k]);
}
