// The first value goes to every update, and every update to the use.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, unsigned *restrict a, unsigned *restrict sum) {
  for (long i = 0; i < n; i++) {
    sum[i] = 0;
    for (long j = 0; j < n; j++)
      sum[i] += i ^ j;
    a[i] = sum[i];
  }
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body3[i0, i1] -> Stmt_for_end[i0] : 0 <= i0 < n and 0 <= i1 < n; Stmt_for_body[i0] -> Stmt_for_body3[i0, o1] : 0 <= i0 < n and 0 <= o1 < n }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body3[i0, o1] : 0 <= i0 < n and 0 <= o1 < n }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body3[i0, i1] -> Stmt_for_body3[i0, 1 + i1] : 0 <= i0 < n and 0 <= i1 <= -2 + n }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body3[i0, i1] -> Stmt_for_body3[i0, o1] : 0 <= i0 < n and ((i1 < n and 0 <= o1 < i1) or (i1 >= 0 and i1 < o1 < n)) }
