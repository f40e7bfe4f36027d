// Threads would race on the sum.
// RUN: %ir | %polly -polly-parallel -polly-parallel-force -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, unsigned *restrict a, unsigned *restrict sum) {
  for (long i = 0; i < n; i++)
    *sum += a[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 2305843009213693953)
// CHECK:          #pragma simd reduction (+ : MemRef_sum)
// CHECK-NEXT:     #pragma known-parallel reduction (+ : MemRef_sum)
// CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else
