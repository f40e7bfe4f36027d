// A bound in memory is loaded once, and is a parameter.
// RUN: %ir | %polly -polly-invariant-load-hoisting \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long *restrict n, float *restrict a) {
  for (long i = 0; i < *n; i++)
    a[i] = 0;
}

// RECORDED: /Invariant Acc|-> MemRef|Execution|^ +p\d/
// CHECK:          Invariant Accesses: {
// CHECK:                      [p_0_loaded_from_n] -> { Stmt_for_cond[i0] -> MemRef_n[0] };
// CHECK-NEXT:             Execution Context: [p_0_loaded_from_n] -> {  :  }
// CHECK:          p0: %0
// CHECK:                      [p_0_loaded_from_n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
