// The inner counter starts at the outer one again.
// RUN: %ir | %polly -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 \
// RUN:   | FileCheck %s

void f(int n, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      a[i][j] = 0;
}

// RECORDED: /^ *Statements/,/^ *}$/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body3
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] : i0 >= 0 and i0 < i1 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> [i0, i1] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:     }
