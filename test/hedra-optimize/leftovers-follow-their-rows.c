// Near the diagonal the rows of a tile have different sweeps, but its columns do not. So they go innermost.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: %ir -I%inputs -mavx2 -mfma -ffp-contract=on | hedra-opt -passes=hedra -polly-print-ast -disable-output | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][m], double b[m][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < i; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: Stmt_pack
// CHECK: for (int c6 = 0; c6 <= min({{7|11}}, p_1 -
// CHECK-NEXT: Stmt{{[0-9_]+}}(c0, c1, c2, c3, c4, c5, c6);
