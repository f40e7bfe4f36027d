// The sign of a parameter decides between a flow and an anti-dependence.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, long d, double *a) {
  for (long i = 0; i < n; i++)
    a[i + d] = a[i];
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n, d] -> { Stmt_for_body[i0] -> Stmt_for_body[d + i0] : d > 0 and 0 <= i0 < n - d }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n, d] -> { Stmt_for_body[i0] -> Stmt_for_body[-d + i0] : d < 0 and 0 <= i0 < n and i0 < n + d }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n, d] -> {  }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n, d] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n, d] -> {  }
