// Without reductions, each update depends on the one before.
// RUN: %ir | %polly -polly-dependences-use-reductions=false -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, unsigned *restrict a, unsigned *restrict sum) {
  for (long i = 0; i < n; i++)
    *sum += a[i];
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n] -> {  }
