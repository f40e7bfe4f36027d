// A `main` that calls `f(n, a, b)` on two square matrices, and prints both.
#include <stdio.h>

enum { N = 37 };
void f(long n, double a[n][n], double b[n][n]);

int main(void) {
  static double a[N][N], b[N][N];
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
  f(N, a, b);
  for (int i = 0; i < N * N; i++)
    printf("%a %a\n", a[i / N][i % N], b[i / N][i % N]);
}
