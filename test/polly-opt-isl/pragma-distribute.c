// Each statement gets a loop of its own.
// RUN: %ir | %polly -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  #pragma clang loop distribute(enable)
  for (long i = 0; i < n; i++) {
    a[i] = i;
    for (long j = 0; j < n; j++)
      b[j] += a[i];
    a[i] = 0;
  }
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          {
// CHECK-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:         Stmt_for_body(c0);
// CHECK-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:         for (int c1 = 0; c1 < n; c1 += 1)
// CHECK-NEXT:           Stmt_for_body4(c0, c1);
// CHECK-NEXT:       for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:         Stmt_for_end(c0);
// CHECK-NEXT:     }
// CHECK:      else
