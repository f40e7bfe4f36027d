// A load that cannot trap needs no guard.
// RUN: %ir | %polly -polly-invariant-load-hoisting \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

float scale;

void f(long n, float *restrict a) {
  for (long i = 0; i < n; i++)
    if (i >= 10) a[i] = scale;
}

// RECORDED: /Invariant Accesses/,/^    \}/
// CHECK:          Invariant Accesses: {
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_if_then[i0] -> MemRef_scale[0] };
// CHECK-NEXT:             Execution Context: [n] -> {  :  }
// CHECK-NEXT:     }
