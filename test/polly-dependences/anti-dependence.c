// A read must come before the write that replaces its value.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = a[i + 1];
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n] -> {  }
