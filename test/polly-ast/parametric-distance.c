// The distance may depend on a parameter.
// RUN: %ir | %polly -polly-ast-detect-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(int d, double *a) {
  for (long i = 0; i < 100; i++)
    a[i + d] = a[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          #pragma minimal dependence distance: max(-d, d)
// CHECK-NEXT:     for (int c0 = 0; c0 <= 99; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else
