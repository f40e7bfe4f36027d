// The check for an error block leaves no bound in the domains.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void report(void);

void f(int n, int limit, float *a) {
  for (int i = 0; i < n; i++) {
    if (i >= limit) report();
    else a[i] = 0;
  }
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n, limit] -> { Stmt_if_else[i0] : 0 <= i0 < n };
