// A load is hoisted only for the parameter values at which it runs.
// RUN: %ir | %polly -polly-invariant-load-hoisting \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++)
    if (i >= 10) a[i] = *b;
}

// RECORDED: /Invariant Accesses/,/^    \}/
// CHECK:          Invariant Accesses: {
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_if_then[i0] -> MemRef_b[0] };
// CHECK-NEXT:             Execution Context: [n] -> {  : n >= 11 }
// CHECK-NEXT:     }
