// A signed division rounds towards zero.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = -9; i < n / 4; i++)
    a[i] = 0;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_for_body[i0] : i0 >= 0 and 4i0 <= 35 + n and (n < 0 or (n >= 0 and 4i0 <= 32 + n)) };
