// So does a mask of a byte.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    a[i & 255] += 1;
}

// RECORDED: /-> MemRef/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : (-i0 + o0) mod 256 = 0 and 0 <= o0 <= 255 };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : (-i0 + o0) mod 256 = 0 and 0 <= o0 <= 255 };
