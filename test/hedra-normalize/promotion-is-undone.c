// What was loaded before the loop and stored after it is updated in place.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double *y) {
  for (int i = 0; i < n; i++) {
    double promoted = y[i];
    for (int j = 0; j < n; j++)
      promoted += a[i][j];
    y[i] = promoted;
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_inc
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> [i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> MemRef_promoted_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_inc[i0, i1] -> MemRef_y[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> MemRef_promoted_0[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_inc[i0, i1] -> MemRef_y[i0] };
// CHECK-NEXT:     }
