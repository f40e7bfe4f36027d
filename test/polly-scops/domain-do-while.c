// A loop that tests at its end runs at least once.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  long i = 0;
  do a[i] = 0;
  while (++i < n);
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_do_body[i0] : 0 <= i0 < n; Stmt_do_body[0] : n <= 0 };
