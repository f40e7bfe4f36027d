// A scalar is one element that all iterations share.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++) {
    double t = b[i];
    for (long j = 0; j < n; j++)
      a[j] = t;
  }
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body3[i0, o1] : 0 <= i0 < n and 0 <= o1 < n }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body3[i0, i1] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n and 0 <= i1 < n }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body3[i0, i1] -> Stmt_for_body3[1 + i0, i1] : 0 <= i0 <= -2 + n and 0 <= i1 < n; Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n] -> {  }
