// With the option off, it is not.
// RUN: %ir | %polly -polly-analyze-read-only-scalars=false \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float scale, float *a) {
  for (long i = 0; i < n; i++)
    a[i] *= scale;
}

// RECORDED: /Statements \{/,/^    \}/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> [i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK-NEXT:     }
