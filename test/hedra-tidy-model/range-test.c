// An unsigned test of a range wraps on purpose, so it is modelled exactly.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, float *a) {
  for (int i = 0; i < n; i++)
    if ((unsigned)(i - 5) > 10u) a[i] = 0;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_if_then[i0] : 0 <= i0 < n and (i0 >= 16 or i0 <= 4) };
