// A loop ends at the first iteration that takes any exit.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, float *a) {
  for (long i = 0; i < n; i++) {
    a[i] = 0;
    if (i >= m) break;
    a[i + 1] = 1;
  }
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n, m] -> { Stmt_for_body[i0] : 0 <= i0 <= m and i0 < n; Stmt_for_body[0] : n > 0 and m < 0 };
// CHECK:                      [n, m] -> { Stmt_if_end[i0] : 0 <= i0 < m and i0 < n };
