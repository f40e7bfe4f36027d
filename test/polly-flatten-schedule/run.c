// The flat schedule runs everything in the old order.
// RUN: %compare -passes=polly-flatten-schedule,polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    a[i][0] = b[i][1];
    for (long j = 1; j < 4; j++)
      a[i][j] += a[i][j - 1];
  }
  for (long i = 0; i < n; i++)
    b[i][0] = a[n - 1 - i][3];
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
