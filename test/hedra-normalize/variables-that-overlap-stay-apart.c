// `before = last` is a real copy.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n]) {
  for (int i = 0; i < n; i++) {
    double last = 0, before = 0;
    for (int j = 0; j < n; j++) {
      double now = last + before + a[i][j];
      a[i][j] = now;
      before = last;
      last = now;
    }
  }
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_cond1_preheader_part0
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader_part0[i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader_part0[i0] -> [i0, 0, 0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader_part0[i0] -> MemRef_last_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_cond1_preheader_part0[i0] -> MemRef_last_0__phi_expanded[i0] };
// CHECK-NEXT:         Stmt_for_cond1_preheader_part1
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader_part1[i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader_part1[i0] -> [i0, 1, 0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_cond1_preheader_part1[i0] -> MemRef_before_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_cond1_preheader_part1[i0] -> MemRef_before_0__phi_expanded[i0] };
// CHECK-NEXT:         Stmt_for_body3
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> [i0, 2, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_last_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_last_0__phi_expanded[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_last_0[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_last_0__phi_expanded[i0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_before_0__phi[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_before_0__phi_expanded[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 1]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_before_0[] };
// CHECK-NEXT:            new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_before_0__phi_expanded[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:     }
