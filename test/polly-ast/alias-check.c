// The written range must be apart from the others.
// RUN: %ir | %polly -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(double *a, double *b, double *c) {
  for (long i = 0; i < 64; i++)
    a[i] = b[i + 1] + c[2 * i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && (&MemRef_c[127] <= &MemRef_a[0] || &MemRef_a[64] <= &MemRef_c[0]) && (&MemRef_b[65] <= &MemRef_a[0] || &MemRef_a[64] <= &MemRef_b[1]))
// CHECK:          for (int c0 = 0; c0 <= 63; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else
