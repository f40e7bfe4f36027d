// The second store needs what the first overwrites.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double x = a[i][j], y = b[i][j];
      a[i][j] = y;
      b[i][j] = x;
    }
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body3
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> [i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_b[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_b[i0, i1] };
// CHECK-NEXT:     }
