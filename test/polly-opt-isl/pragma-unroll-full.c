// The inner loop is gone.
// RUN: %ir | %polly -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
  #pragma clang loop unroll(full)
    for (long j = 0; j < 3; j++)
      a[3 * i + j] = b[j];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 384307168202282326)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
// CHECK-NEXT:       Stmt_for_body3(c0, 0);
// CHECK-NEXT:       Stmt_for_body3(c0, 1);
// CHECK-NEXT:       Stmt_for_body3(c0, 2);
// CHECK-NEXT:     }
// CHECK:      else
