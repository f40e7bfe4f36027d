// Orthogonalization: each column is finished in the loop that the others are updated in, so the wavefront is over a
// member that is a different counter in each statement.
// DEFINE: %{options} = -passes='inferattrs,hedra' -hedra-parallel -hedra-parallel-threshold=0 -polly-num-threads=3 \
// DEFINE:   -polly-target-vector-register-bitwidth=512 -hedra-target-vector-registers=32
// RUN: %ir -I%inputs -mavx2 -mfma | hedra-opt %{options} -hedra-print-cost -disable-output | FileCheck %s
// RUN: %compare %{options} -- -I%inputs -mavx2 -mfma -l:libgomp.so.1
// REQUIRES: avx2, fma
// CHECK: Best: {{.*}}(wavefront) {{.*}}(threads)

#include <math.h>
#include "sizes.h"

enum { ROWS = 310, COLUMNS = 290 };
static double matrix[ROWS][COLUMNS], factor[COLUMNS][COLUMNS];

__attribute__((noinline)) void orthogonalize(int m, int n, double a[m][n], double r[n][n]) {
  for (int p = 0; p < n; p++) {
    double squares = 0;
    for (int i = 0; i < m; i++)
      squares += a[i][p] * a[i][p];
    r[p][p] = sqrt(squares);
    for (int i = 0; i < m; i++)
      a[i][p] /= r[p][p];
    for (int q = p + 1; q < n; q++) {
      r[p][q] = 0;
      for (int i = 0; i < m; i++)
        r[p][q] += a[i][p] * a[i][q];
      for (int i = 0; i < m; i++)
        a[i][q] -= r[p][q] * a[i][p];
    }
  }
}

KERNEL(int m, int n, int p, double *a, double *b, double *c) {
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLUMNS; j++)
      matrix[i][j] = (i == j) + 1.0 / (1 + i + 3 * j + n);
  orthogonalize(ROWS - m, COLUMNS, matrix, factor);
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLUMNS; j++)
      c[0] += matrix[i][j] * factor[i % COLUMNS][j];
}
