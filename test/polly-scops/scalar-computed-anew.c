// A value that follows from counters needs no access.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long *a) {
  for (long i = 0; i < n; i++) {
    long start = 7 * i + n;
    for (long j = 0; j < n; j++) a[j] = start;
  }
}

// RECORDED: /Statements \{/,/^    \}/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body3
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> [i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i1] };
// CHECK-NEXT:     }
