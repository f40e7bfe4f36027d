// A copy gives the row its last values.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double *row) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      row[j] = 2 * a[i][j];
    for (int j = 0; j < n; j++)
      a[i][j] = row[n - 1 - j];
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body3
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> [i0, 0, i1, 0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_row[i1] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_row_expanded[i0, i1] };
// CHECK-NEXT:         Stmt_for_body3_last1
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_last1[-1 + n, i1] : 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_last1[i0, i1] -> [-1 + n, 0, i1, 1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 ;
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3_last1[i0, i1] -> MemRef_row_expanded[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 ;
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3_last1[i0, i1] -> MemRef_row[i1] };
// CHECK-NEXT:         Stmt_for_body11
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body11[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body11[i0, i1] -> [i0, 1, i1, 0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body11[i0, i1] -> MemRef_row[-1 + n - i1] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_body11[i0, i1] -> MemRef_row_expanded[i0, -1 + n - i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body11[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:     }
