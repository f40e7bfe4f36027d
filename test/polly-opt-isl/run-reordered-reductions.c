// Tiles reorder the updates of a sum and of a product, but must not mix the two.
// RUN: %compare -polly-default-tile-size=4 -passes=polly-opt-isl,polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, unsigned a[restrict n][n], unsigned b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      b[0][0] += a[j][i];
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      b[0][0] *= a[j][i] | 1;
}

int main(void) {
  enum { N = 37 };
  static unsigned a[N][N], b[N][N];
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
  f(N, a, b);
  for (int i = 0; i < N * N; i++)
    printf("%u %u\n", a[i / N][i % N], b[i / N][i % N]);
}
