// The body is copied as often as the pragma says.
// RUN: %ir | %polly -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  #pragma clang loop unroll_count(3)
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 3) {
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK-NEXT:       if (n >= c0 + 2) {
// CHECK-NEXT:         Stmt_for_body(c0 + 1);
// CHECK-NEXT:         if (n >= c0 + 3)
// CHECK-NEXT:           Stmt_for_body(c0 + 2);
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK:      else
