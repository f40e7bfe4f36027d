// Clearing a row is a loop over its elements, so the array keeps its type and its rows.
// RUN: %ir | hedra-opt -polly-use-llvm-names -verify-each -disable-output 2>&1 \
// RUN:   -passes='hedra(hedra-expand-memory,hedra-hoist-invariants,polly-prepare,print<hedra-model>)' | FileCheck %s

void f(int m, int n, double c[m][n], double *x) {
  for (int i = 0; i < m; i++) {
    __builtin_memset(c[i], 0, n * sizeof(double));
    for (int j = 0; j < n; j++) c[i][j] += x[j];
  }
}

// RECORDED: /Max Loop|-> MemRef_c/
// CHECK:          Max Loop Depth:  2
// CHECK:                      [m, n] -> { Stmt_run_body[i0, i1] -> MemRef_c[i0, i1] };
// CHECK:                      [m, n] -> { Stmt_for_body4[i0, i1] -> MemRef_c[i0, i1] };
// CHECK:                      [m, n] -> { Stmt_for_body4[i0, i1] -> MemRef_c[i0, i1] };
