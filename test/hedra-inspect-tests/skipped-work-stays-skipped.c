// The original runs if a factor is zero, also if only a store of the nest makes it so. A skipped row may be
// missing, may hold infinities, and leaves a negative zero as it is.
// RUN: %compare --fallback -passes=hedra -- -mavx2 -mfma -ffp-contract=on
// REQUIRES: avx2, fma

#include <stdio.h>

enum { N = 64 };
static double a[N][N], b[N][N], c[N][N], *rows[N];

__attribute__((noinline)) void product(int n, double *a, double **b, double *c) {
  for (int i = 0; i < n; i++)
    for (int k = 0; k < n; k++) {
      double factor = a[i * n + k];
      if (factor != 0)
        for (int j = 0; j < n; j++)
          c[i * n + j] += factor * b[k][j];
    }
}

int main(void) {
  static volatile int n = N;
  for (volatile int turn = 0; turn < 3; turn++) {
    for (volatile int at = 0; at < N * N; at++) {
      int i = at / N, j = at % N;
      a[i][j] = 1, b[i][j] = turn == 2 ? -(i == 0) : j, c[i][j] = -0.0, rows[i] = b[i];
      if (turn == 0 && j == N - 1)
        a[i][j] = 0;
    }
    if (turn == 0)
      rows[N - 1] = 0;
    if (turn == 1)
      a[N - 1][N - 1] = 0, b[N - 1][3] = __builtin_inf();
    // The first update clears the row of factors.
    if (turn == 2)
      for (volatile int k = 1; k < N; k++)
        rows[k] = 0;
    product(n, a[0], rows, turn == 2 ? a[0] : c[0]);
    printf("%a %a %a\n", c[N - 1][3], c[0][0], a[1][1]);
  }
}
