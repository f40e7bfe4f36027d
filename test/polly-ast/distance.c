// The least distance of a carried dependence.
// RUN: %ir | %polly -polly-ast-detect-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i + 7] = a[i] + a[i + 4];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846970)
// CHECK:          #pragma minimal dependence distance: 3
// CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else
