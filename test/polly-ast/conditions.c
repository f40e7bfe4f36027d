// Affine branches become bounds, strides and guards.
// RUN: %ir | %polly -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    if (i % 3 == 0)
      a[i] = 1;
    else if (i > 10)
      b[i] = 2;
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
// CHECK-NEXT:       if (c0 >= 11 && c0 % 3 >= 1) {
// CHECK-NEXT:         Stmt_if_then3(c0);
// CHECK-NEXT:       } else if (c0 % 3 == 0) {
// CHECK-NEXT:         Stmt_if_then(c0);
// CHECK-NEXT:       }
// CHECK-NEXT:     }
// CHECK:      else
