// To isl, a parameter `c0` would be the counter of a generated loop.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long c0, float *a) {
  for (long i = 0; i < c0; i++)
    a[i] = 0;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [c0_] -> { Stmt_for_body[i0] : 0 <= i0 < c0_ };
