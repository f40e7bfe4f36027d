// Nothing is guessed of strides that are more likely lengths of rows.
// RUN: %ir | hedra-opt -S -passes=hedra-speculate | FileCheck %s

// CHECK-NOT: hedra.guard

void column(long n, long pitch, long k, const double *a, double *out) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      out[i * n + j] += a[j * pitch + k];
}

void batch_of_products(long n, long batch_stride, long pitch, const double *a, const double *x, double *y) {
  for (long b = 0; b < n; b++)
    for (long i = 0; i < n; i++)
      for (long k = 0; k < n; k++)
        y[b * n + i] += a[b * batch_stride + i * pitch + k] * x[k];
}

void first_column_of_dense_rows(long n, long pitch, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 1; j < n; j++)
      a[i * pitch + j] -= a[j * pitch];
}
