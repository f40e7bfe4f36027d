// Nests that are fused in their outer loop only.
// RUN: %compare -polly-reschedule=false -polly-loopfusion-greedy -polly-postopts=false -passes=polly-opt-isl,polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = i + j;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      b[i][j] = a[i][n - 1 - j];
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
