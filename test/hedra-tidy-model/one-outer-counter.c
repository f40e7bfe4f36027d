// An outer counter is one parameter, whatever widths it is used in.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

int more(void);

void f(float *a) {
  for (int t = 0; more(); t++)
    for (int i = 0; i < t; i++) a[i] = a[t];
}

// RECORDED: /^ +p\d|-> MemRef/
// CHECK:          p0: {0,+,1}<nuw><nsw><%for.cond>
// CHECK:                      [p_0] -> { Stmt_for_body2[i0] -> MemRef_a[p_0] };
// CHECK:                      [p_0] -> { Stmt_for_body2[i0] -> MemRef_a[i0] };
// CHECK:                      [p_0] -> { Stmt_for_inc5[] -> MemRef_inc6[] };
