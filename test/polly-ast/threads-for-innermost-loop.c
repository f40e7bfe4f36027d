// An innermost loop gets threads only by force.
// RUN: %ir | %polly -polly-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-parallel -polly-parallel-force -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s --check-prefix=FORCED

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          #pragma simd
// CHECK-NEXT:     #pragma known-parallel
// CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else

// FORCED:      if (1 && 0 == n >= 1152921504606846977)
// FORCED:          #pragma simd
// FORCED-NEXT:     #pragma omp parallel for
// FORCED-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
// FORCED-NEXT:       Stmt_for_body(c0);
// FORCED:      else
