// A conditional call is assumed not to run, and has no statement.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void report(void);

void f(long n, long limit, float *a) {
  for (long i = 0; i < n; i++) {
    if (i >= limit) report();
    a[i] = 0;
  }
}

// RECORDED: /No-error|^\s+Stmt/
// CHECK:      remark: <unknown>:0:0: No-error restriction:    [n, limit] -> {  : n > 0 and limit < n }
// CHECK:              Stmt_if_end
