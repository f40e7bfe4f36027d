// The element is the smallest unit, and wider accesses span several.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, short *a) {
  for (long i = 0; i < n; i++)
    ((long *)a)[i] = a[i];
}

// RECORDED: /Element size|-> MemRef/
// CHECK:              i16 MemRef_a[*]; // Element size 2
// CHECK:              i16 MemRef_a[*]; // Element size 2
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 4i0 <= o0 <= 3 + 4i0 };
