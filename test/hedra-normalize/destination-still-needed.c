// y[i] is read after the sum, which therefore gets a temporary.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n], double *y) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += a[i][j];
    y[i] = sum * y[i];
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_cond1_preheader
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader[i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader[i0] -> [i0, 0, 0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader[i0] -> MemRef_sum_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_cond1_preheader[i0] -> MemRef_sum_0__phi_expanded[i0] };
// CHECK-NEXT:         Stmt_for_inc
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> [i0, 1, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> MemRef_sum_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_inc[i0, i1] -> MemRef_sum_0__phi_expanded[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_inc[i0, i1] -> MemRef_sum_0[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_inc[i0, i1] -> MemRef_sum_0__phi_expanded[i0] };
// CHECK-NEXT:         Stmt_for_end
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_end[i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_end[i0] -> [i0, 2, 0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_end[i0] -> MemRef_y[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_end[i0] -> MemRef_sum_0[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_end[i0] -> MemRef_sum_0__phi_expanded[i0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_end[i0] -> MemRef_y[i0] };
// CHECK-NEXT:     }
