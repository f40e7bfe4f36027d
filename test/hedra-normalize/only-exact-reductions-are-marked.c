// The maximum may be reordered; the floating-point sum may not.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, int a[n][n], int *top, double *sum) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      top[j] = __builtin_elementwise_max(a[i][j], top[j]);
      sum[j] += a[i][j];
    }
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body3_part0
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part0[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part0[i0, i1] -> [i0, i1, 0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part0[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: max] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part0[i0, i1] -> MemRef_top[i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: max] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part0[i0, i1] -> MemRef_top[i1] };
// CHECK-NEXT:         Stmt_for_body3_part1
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part1[i0, i1] : 0 <= i0 < n and 0 <= i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part1[i0, i1] -> [i0, i1, 1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part1[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part1[i0, i1] -> MemRef_sum[i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3_part1[i0, i1] -> MemRef_sum[i1] };
// CHECK-NEXT:     }
