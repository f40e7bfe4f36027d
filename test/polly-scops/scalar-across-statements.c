// A value that another statement needs is written once and read there.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++) {
    float pivot = a[i];
    for (long j = 0; j < n; j++) b[j] -= pivot;
  }
}

// RECORDED: /Access :=|-> MemRef/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef1[] };
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_b[i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef1[] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_b[i1] };
