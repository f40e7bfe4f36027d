// Control flow that depends on data is one statement, whose conditional store may not happen.
// RUN: %ir | %polly -polly-print-instructions \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++)
    if (a[i] > 0) b[i] = 1;
}

// RECORDED: /Statements \{/,/^    \}/
// CHECK:          Statements {
// CHECK-NEXT:         Stmt_for_body__TO__for_inc
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] : 0 <= i0 < n };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] -> [i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] -> MemRef_a[i0] };
// CHECK-NEXT:             MayWriteAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body__TO__for_inc[i0] -> MemRef_b[i0] };
// CHECK-NEXT:             Instructions {
// CHECK-NEXT:                   %0 = load float, ptr %arrayidx, align 4, !tbaa !9
// CHECK-NEXT:                   %cmp1 = fcmp ogt float %0, 0.000000e+00
// CHECK-NEXT:             }
// CHECK-NEXT:     }
