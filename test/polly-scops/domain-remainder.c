// A signed remainder is exact.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    if (i % 3 == 1) a[i] = 0;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_if_then[i0] : (-1 + i0) mod 3 = 0 and 0 < i0 < n };
