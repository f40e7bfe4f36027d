// Accesses are printed on the loop counters; one that is not affine has no subscript.
// RUN: %ir | %polly -polly-ast-print-accesses -polly-allow-nonaffine -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i * i] = b[2 * i + 1];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 576460752303423489)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(
// CHECK-NEXT:         /* read  */ &MemRef_b[2 * c0 + 1]
// CHECK-NEXT:         /* write */  MemRef_a[*]
// CHECK-NEXT:       );
// CHECK:      else
