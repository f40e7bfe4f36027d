// A copy of a whole matrix is a nest with the matrix's rows, in one SCoP with the sweep.
// RUN: %ir | hedra-opt -polly-use-llvm-names -verify-each -disable-output 2>&1 \
// RUN:   -passes='hedra(hedra-expand-memory,hedra-hoist-invariants,polly-prepare,print<hedra-model>)' | FileCheck %s

void f(int steps, int n, int m, double a[n][m], double b[n][m]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n; i++)
      for (int j = 0; j < m; j++) b[i][j] = a[i - 1][j];
    __builtin_memcpy(a, b, sizeof(double) * n * m);
  }
}

// RECORDED: /Max Loop|-> MemRef/
// CHECK:          Max Loop Depth:  3
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_for_body6[i0, i1, i2] -> MemRef_a[i1, i2] };
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_for_body6[i0, i1, i2] -> MemRef_b[1 + i1, i2] };
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_run_body10[i0, i1, i2] -> MemRef_b[i1, i2] };
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_run_body10[i0, i1, i2] -> MemRef_a[i1, i2] };
