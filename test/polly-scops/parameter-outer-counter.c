// The counter of a loop around the SCoP is a parameter.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

int more(void);

void f(long n, float *a) {
  for (long t = 0; more(); t++)
    for (long i = 0; i < n; i++) a[i + t] = 0;
}

// RECORDED: /^ +p\d|-> MemRef/
// CHECK:          p0: %n
// CHECK-NEXT:     p1: {0,+,1}<nuw><nsw><%for.cond>
// CHECK:                      [n, p_1] -> { Stmt_for_body2[i0] -> MemRef_a[p_1 + i0] };
// CHECK:                      [n, p_1] -> { Stmt_for_inc3[] -> MemRef_inc4[] };
