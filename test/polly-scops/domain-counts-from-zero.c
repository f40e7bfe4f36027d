// A dimension counts iterations, whatever the start and the step of the source.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = n; i > 4; i -= 3)
    a[i] = 0;
}

// RECORDED: /Stmt\w+\[i0\]( :| -> Mem)/
// CHECK:                      [n] -> { Stmt_for_body[i0] : i0 >= 0 and 3i0 <= -5 + n };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[n - 3i0] };
