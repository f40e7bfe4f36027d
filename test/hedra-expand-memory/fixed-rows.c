// A constant length is split at the array's constant strides.
// RUN: %ir | hedra-opt -polly-use-llvm-names -verify-each -disable-output 2>&1 \
// RUN:   -passes='hedra(hedra-expand-memory,hedra-hoist-invariants,polly-prepare,print<hedra-model>)' | FileCheck %s

float a[30][50], b[30][50];

void f(int steps) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < 30; i++)
      for (int j = 0; j < 50; j++) b[i][j] = a[i - 1][j];
    __builtin_memcpy(a, b, sizeof a);
  }
}

// RECORDED: /Stmt_run.*( : |-> MemRef)/
// CHECK:                      [steps] -> { Stmt_run_body2[i0, i1, i2] : 0 <= i0 < steps and 0 <= i1 <= 29 and 0 <= i2 <= 49 };
// CHECK:                      [steps] -> { Stmt_run_body2[i0, i1, i2] -> MemRef_b[i1, i2] };
// CHECK:                      [steps] -> { Stmt_run_body2[i0, i1, i2] -> MemRef_a[i1, i2] };
