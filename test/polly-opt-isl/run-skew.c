// A skewed and tiled sweep in time.
// RUN: %compare -polly-default-tile-size=5 -passes=polly-opt-isl,polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, double *restrict a, double *restrict b) {
  for (long t = 0; t < n; t++)
    for (long i = 1; i < n - 1; i++)
      a[i] = a[i - 1] + a[i + 1];
}

int main(void) {
  enum { N = 37 };
  static double a[N][N], b[N][N];
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
  f(N, a[0], b[0]);
  for (int i = 0; i < N * N; i++)
    printf("%a %a\n", a[i / N][i % N], b[i / N][i % N]);
}
