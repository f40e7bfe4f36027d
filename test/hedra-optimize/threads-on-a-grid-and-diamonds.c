// Sizes of several tasks in each direction, with an edge in each.
// RUN: %compare -passes=hedra -hedra-parallel -polly-num-threads=3 -pass-remarks=hedra \
// RUN:   -- -mavx2 -mfma -ffp-contract=on -l:libgomp.so.1 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include <stdio.h>

// CHECK: run on threads
void product(long m, long n, long p, double a[m][p], double b[p][n], double c[m][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: skewed{{.*}}run on threads
void relax(long steps, long m, long n, double u[m][n], double v[m][n]) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < m - 1; i++)
      for (long j = 1; j < n - 1; j++)
        v[i][j] = 0.25 * (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]);
    for (long i = 1; i < m - 1; i++)
      for (long j = 1; j < n - 1; j++)
        u[i][j] = 0.25 * (v[i - 1][j] + v[i + 1][j] + v[i][j - 1] + v[i][j + 1]);
  }
}

int main(void) {
  enum { M = 601, N = 267 };
  static double a[M * N], b[M * N], c[M * N];
  for (volatile int at = 0; at < M * N; at++)
    a[at] = at % 29 * 0.37, b[at] = at % 31 * 0.11;
  product(M, N, 9, (void *)a, (void *)b, (void *)c);
  relax(37, M, N, (void *)c, (void *)b);
  double sum = 0;
  for (volatile int at = 0; at < M * N; at++)
    sum += c[at] * (at % 17);
  printf("%a\n", sum);
}
