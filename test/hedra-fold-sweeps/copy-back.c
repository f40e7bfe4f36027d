// One loop over a whole matrix gets the matrix's rows, and joins the sweep in one SCoP.
// RUN: %ir | hedra-opt -polly-use-llvm-names -verify-each -disable-output 2>&1 \
// RUN:   -passes='hedra(hedra-hoist-invariants,hedra-fold-sweeps,simplifycfg,adce,polly-prepare,print<hedra-model>)' \
// RUN:   | FileCheck %s

void f(int steps, int n, int m, double *a, double *b) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n; i++)
      for (int j = 0; j < m; j++) b[i * m + j] = a[(i - 1) * m + j];
    for (int k = 0; k < n * m; k++) a[k] = b[k];
  }
}

// RECORDED: /Max Loop|-> MemRef/
// CHECK:          Max Loop Depth:  3
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_for_body6[i0, i1, i2] -> MemRef_a[i1, i2] };
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_for_body6[i0, i1, i2] -> MemRef_b[1 + i1, i2] };
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_run_body10[i0, i1, i2] -> MemRef_b[i1, i2] };
// CHECK:                      [steps, n, m, run_trips, run_trips8] -> { Stmt_run_body10[i0, i1, i2] -> MemRef_a[i1, i2] };
