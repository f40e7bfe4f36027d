// Near the diagonal, a tile leaves two ranges of `k` to plain loops. One loop over both would mostly idle.
// RUN: %ir -march=haswell | hedra-opt -passes=hedra -polly-print-ast -disable-output | FileCheck %s
// REQUIRES: x86_64
// CHECK: Stmt_pack
// CHECK-NOT: else if

void factor(int n, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double rest = a[i][j];
      for (int k = 0; k < (i < j ? i : j); k++)
        rest -= a[i][k] * a[k][j];
      a[i][j] = j < i ? rest / a[j][j] : rest;
    }
}
