// A bound may be the smaller of two.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, float *a) {
  for (long i = 0; i < (n < m ? n : m); i++)
    a[i] = 0;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n, m] -> { Stmt_for_body[i0] : 0 <= i0 < m and i0 < n };
