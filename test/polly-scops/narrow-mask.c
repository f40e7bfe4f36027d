// Arithmetic on a few bits is modelled with its wrapping.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    a[i & 3] += 1;
}

// RECORDED: /-> MemRef/
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : (-i0 + o0) mod 4 = 0 and 0 <= o0 <= 3 and (o0 >= 2 or o0 <= 1) };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : (-i0 + o0) mod 4 = 0 and 0 <= o0 <= 3 and (o0 >= 2 or o0 <= 1) };
