// A value from before the SCoP is read.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float scale, float *a) {
  for (long i = 0; i < n; i++)
    a[i] *= scale;
}

// RECORDED: /-> MemRef/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_scale[] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
