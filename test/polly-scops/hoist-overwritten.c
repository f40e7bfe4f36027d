// A load of an element that the SCoP writes stays where it is.
// RUN: %ir | %polly -polly-invariant-load-hoisting \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    a[i] = a[3];
}

// RECORDED: /Invariant Acc|Execution|-> MemRef/
// CHECK:          Invariant Accesses: {
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[3] };
// CHECK:                      [n] -> { Stmt_for_body[i0] -> MemRef_a[i0] };
