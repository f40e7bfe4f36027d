// A disjunction gives a domain two pieces.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    if ((i < 3) | (i > n - 3)) a[i] = 0;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_if_then[i0] : 0 <= i0 < n and (i0 <= 2 or i0 >= -2 + n) };
