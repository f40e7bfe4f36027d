// One iteration overwrites what all read.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, int d[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      d[i][j] -= d[i][i];
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body3_before
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_before[i0, i1] : i0 < n and 0 <= i1 < i0 };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_before[i0, i1] -> [i0, i1, 0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_before[i0, i1] -> MemRef_d[i0, i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: +] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_before[i0, i1] -> MemRef_d[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_before[i0, i1] -> MemRef_d[i0, i1] };
// CHECK-NEXT:         Stmt_for_body3_at
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_at[i0, i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_at[i0, i1] -> [i0, i0, 1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_at[i0, i1] -> MemRef_d[i0, i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_at[i0, i1] -> MemRef_d[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_at[i0, i1] -> MemRef_d[i0, i1] };
// CHECK-NEXT:         Stmt_for_body3_after
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_after[i0, i1] : i0 >= 0 and i0 < i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_after[i0, i1] -> [i0, i1, 2] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_after[i0, i1] -> MemRef_d[i0, i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: +] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_after[i0, i1] -> MemRef_d[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_after[i0, i1] -> MemRef_d[i0, i1] };
// CHECK-NEXT:     }
