// Two loads of one base pointer are one array, so no check compares it with itself.
// RUN: %ir | %polly -hedra-tidy-model -polly-invariant-load-hoisting \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

struct vector { float *data; };

void f(long n, struct vector *restrict v) {
  for (long i = 0; i < n; i++) {
    if (i < 5) v->data[i] = 1;
    if (i > 2) v->data[i + 1] = 2;
  }
}

// RECORDED: /Alias Groups|n.a$|-> MemRef/
// CHECK:                      [n] -> { Stmt_if_then3[i0] -> MemRef_v[0] };
// CHECK:          Alias Groups (0):
// CHECK-NEXT:         n/a
// CHECK:                      [n] -> { Stmt_if_then[i0] -> MemRef1[i0] };
// CHECK:                      [n] -> { Stmt_if_then3[i0] -> MemRef1[1 + i0] };
