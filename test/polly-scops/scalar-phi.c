// A value that is carried around a loop goes through a phi array, and escapes through a value array.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

float f(long n, float *a) {
  float sum = 0;
  for (long i = 0; i < n; i++) sum += a[i];
  return sum;
}

// RECORDED: /Access :=|-> MemRef/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond[i0] -> MemRef_sum_0__phi[] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond[i0] -> MemRef_sum_0[] };
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0] -> MemRef_sum_0__phi[] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0] -> MemRef_a[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0] -> MemRef_sum_0[] };
