// A product of parameters is one parameter, whatever its constant factor.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long x, long y, float *a) {
  for (long i = 0; i < n; i++)
    a[i + 3 * x * y] = a[i + x * y];
}

// RECORDED: /^ +p\d|-> MemRef/
// CHECK:          p0: %n
// CHECK-NEXT:     p1: (%x * %y)
// CHECK:                      [n, p_1] -> { Stmt_for_body[i0] -> MemRef_a[p_1 + i0] };
// CHECK:                      [n, p_1] -> { Stmt_for_body[i0] -> MemRef_a[3p_1 + i0] };
