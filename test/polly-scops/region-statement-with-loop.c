// A loop with a bound that is not affine lies inside a statement.
// RUN: %ir | %polly -polly-allow-nonaffine-loops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, int *restrict count) {
  for (long i = 0; i < n; i++)
    for (int j = 0; j < count[i]; j++) a[i] *= 2;
}

// RECORDED: /Max Loop|Access :=|-> MemRef/
// CHECK:          Max Loop Depth:  1
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1__TO__for_inc5[i0] -> MemRef_count[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1__TO__for_inc5[i0] -> MemRef_a[i0] };
// CHECK-NEXT:             MayWriteAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1__TO__for_inc5[i0] -> MemRef_a[i0] };
