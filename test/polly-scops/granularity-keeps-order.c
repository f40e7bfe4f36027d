// Computations whose accesses interleave stay together.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++) {
    float x = a[i], y = b[i];
    a[i + 1] = x;
    b[i + 1] = y;
  }
}

// RECORDED: /-> MemRef/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_b[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[1 + i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_b[1 + i0] };
