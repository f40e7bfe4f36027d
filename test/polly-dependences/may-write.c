// A write that may not happen hides no earlier one.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++) {
    a[i] = 0;
    for (long j = 0; j < 2; j++)
      if (b[j] > 0)
        a[i] = 1;
    b[i + 2] = a[i];
  }
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body3__TO__for_inc[i0, i1] -> Stmt_for_end[i0] : 0 <= i0 < n and 0 <= i1 <= 1; Stmt_for_body[i0] -> Stmt_for_end[i0] : 0 <= i0 < n }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body3__TO__for_inc[i0, o1] : 0 <= i0 < n and 0 <= o1 <= 1; Stmt_for_body3__TO__for_inc[i0, 0] -> Stmt_for_body3__TO__for_inc[i0, 1] : 0 <= i0 < n }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n] -> {  }
