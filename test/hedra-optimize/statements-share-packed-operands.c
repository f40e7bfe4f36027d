// Both statements of the tile read `b`, which is packed once.
// DEFINE: %{options} = -passes=hedra '-hedra-prefer=packed] k { S0; S1 }'
// RUN: %compare %{options} -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: %ir -I%inputs -mavx2 -mfma | hedra-opt %{options} -polly-print-ast -disable-output | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

// CHECK: Stmt_pack
// CHECK-NOT: Stmt_pack
// CHECK: _part0_
// CHECK-NEXT: _part1_
// CHECK-NOT: Stmt_pack
KERNEL(int m, int n, int p, double a[restrict m][p], double b[restrict p][n], double c[restrict m][2][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++) {
        c[i][0][j] += a[i][k] * b[k][j];
        c[i][1][j] += b[k][j];
      }
}
