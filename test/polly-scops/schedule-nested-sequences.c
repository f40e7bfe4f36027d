// The schedule has a sequence for each body and a band for each loop.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++) {
    a[i] = 0;
    for (long j = 0; j < n; j++) a[i] += b[j];
    b[i] = 2;
  }
}

// RECORDED: /Stmt\w+\[[^]]*\] -> \[/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> [i0, 0, 0] };
// CHECK:                      [n] -> { Stmt_for_body3[i0, i1] -> [i0, 1, i1] };
// CHECK:                      [n] -> { Stmt_for_end[i0] -> [i0, 2, 0] };
