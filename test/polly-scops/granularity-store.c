// A statement ends at each store, even if a value must then be passed on.
// RUN: %ir | %polly -polly-stmt-granularity=store \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++) {
    float x = a[i];
    a[i + 1] = x;
    b[i] = x;
  }
}

// RECORDED: /-> MemRef/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[1 + i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef1[] };
// CHECK:                      [n] -> { Stmt_for_body_b[i0] -> MemRef_b[i0] };
// CHECK:                      [n] -> { Stmt_for_body_b[i0] -> MemRef1[] };
