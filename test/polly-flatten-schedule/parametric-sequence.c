// The second loop starts where the first ends.
// RUN: %ir | %polly -passes='print<polly-flatten-schedule>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
  for (long i = 0; i < n; i++)
    b[i] = a[i];
}

// RECORDED: /after/,/^}/
// CHECK:      Schedule after flattening {
// CHECK-NEXT:     [n] -> { Stmt_for_body4[i0] -> [n + i0] }
// CHECK-NEXT:     [n] -> { Stmt_for_body[i0] -> [i0] }
// CHECK-NEXT: }
