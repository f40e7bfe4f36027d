// Near the diagonal, a tile leaves two ranges of `k` to plain loops. One loop over both would mostly idle.
// RUN: clang -O3 --target=x86_64-linux-gnu -march=znver3 -Xclang -disable-llvm-passes -c -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -polly-print-ast -disable-output | FileCheck %s
// CHECK: Stmt_pack
// CHECK-NOT: else if

void factor(int n, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double rest = a[i][j];
      int terms = i < j ? i : j;
      for (int k = 0; k < terms; k++)
        rest -= a[i][k] * a[k][j];
      a[i][j] = j < i ? rest / a[j][j] : rest;
    }
}
