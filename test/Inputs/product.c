// A matrix product that every preset transforms, and a `main` that prints sums of its rows.
#include <stdio.h>

__attribute__((noinline)) void multiply(long n, double c[n][n], double a[n][n], double b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

enum { N = 101 };
double a[N * N], b[N * N], c[N * N];
volatile long size = N;

int main(void) {
  for (int i = 0; i < N * N; i++) {
    a[i] = i % 13 / 7.0;
    b[i] = i % 11 / 3.0;
  }
  multiply(size, (void *)c, (void *)a, (void *)b);
  double sum = 0;
  for (int i = 0; i < N * N; i++) {
    sum += c[i];
    if (i % N == 0)
      printf("%a\n", sum);
  }
}
