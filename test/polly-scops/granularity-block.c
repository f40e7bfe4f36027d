// One statement for the block.
// RUN: %ir | %polly -polly-stmt-granularity=bb \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b, float *restrict c) {
  for (long i = 0; i < n; i++) {
    a[i] = 1;
    b[i] = c[i];
  }
}

// RECORDED: /-> MemRef/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_c[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_b[i0] };
