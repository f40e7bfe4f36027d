// An offset that is no whole number of elements shrinks the element.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, char *a) {
  for (long i = 0; i < n; i++)
    *(int *)(a + 4 * i + 2) = 0;
}

// RECORDED: /Element size|-> MemRef/
// CHECK:              i16 MemRef_a[*]; // Element size 2
// CHECK:              i16 MemRef_a[*]; // Element size 2
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 2i0 < o0 <= 2 + 2i0 };
