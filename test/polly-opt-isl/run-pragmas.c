// An unrolled loop with a remainder, inside a distributed one.
// RUN: %compare -passes=polly-opt-isl,polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  #pragma clang loop distribute(enable)
  for (long i = 0; i < n; i++) {
    a[i][0] = i;
  #pragma clang loop unroll_count(4)
    for (long j = 1; j < n; j++)
      b[i][j] = b[i][j - 1] + a[i][0];
  }
}

int main(void) {
  enum { N = 37 };
  static double a[N][N], b[N][N];
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
  f(N, a, b);
  for (int i = 0; i < N * N; i++)
    printf("%a %a\n", a[i / N][i % N], b[i / N][i % N]);
}
