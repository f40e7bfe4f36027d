// The two sides of a branch share the iterations, and the join gets them all back.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++) {
    if (i < 10) a[i] = 1;
    else a[i + 1] = 2;
    a[i + 2] = 3;
  }
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_if_then[i0] : 0 <= i0 <= 9 and i0 < n };
// CHECK:                      [n] -> { Stmt_if_else[i0] : 10 <= i0 < n };
// CHECK:                      [n] -> { Stmt_if_end[i0] : 0 <= i0 < n };
