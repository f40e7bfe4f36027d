// The two sums stay apart, since fused they have no free loop. Where only the inner loop is free, each thread gets a
// strip of it.
// DEFINE: %{options} = -passes=hedra -hedra-parallel -hedra-parallel-threshold=0 -polly-num-threads=3
// RUN: %ir -I%inputs -mavx2 | hedra-opt %{options} -hedra-print-cost -disable-output | FileCheck %s
// RUN: %ir -I%inputs -mavx2 | hedra-opt %{options} '-hedra-prefer=[8x1] j' -hedra-print-cost -disable-output \
// RUN:   | FileCheck %s --check-prefix=STRIPS
// RUN: %compare %{options} '-hedra-prefer=[8x1] j' -- -I%inputs -mavx2 -l:libgomp.so.1
// REQUIRES: avx2
// CHECK: Best: {{.*}}(threads) {{.*}}; {{.*}}(threads)
// STRIPS: Best: {{.*}} j/256(threads) i/8

#include "sizes.h"

enum { ROWS = 90, COLUMNS = 700 };
static double matrix[ROWS][COLUMNS], of_rows[ROWS], of_columns[COLUMNS];

__attribute__((noinline)) void sums(int m, int n, double a[m][n], double *u, double *v) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      v[j] += a[i][j];
      u[i] += a[i][j] * a[i][j];
    }
}

KERNEL(int m, int n, int p, double *a, double *b, double *c) {
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLUMNS; j++)
      matrix[i][j] = 1.0 / (1 + i + 3 * j + n);
  sums(ROWS, COLUMNS, matrix, of_rows, of_columns);
  for (int j = 0; j < COLUMNS; j++)
    c[0] += of_columns[j] * of_rows[j % ROWS];
}
