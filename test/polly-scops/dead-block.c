// A block that cannot run is no statement.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++) {
    a[i] = 1;
    if (i > n + 2) a[0] = 7;
  }
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_for_body[i0] : 0 <= i0 < n };
