// A loop that carries only reductions names their operators and arrays.
// RUN: %ir | %polly -polly-ast-detect-parallel -polly-stmt-granularity=bb -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, unsigned *restrict a, unsigned *restrict sum, unsigned *restrict mask) {
  for (long i = 0; i < n; i++) {
    *sum += a[i];
    *mask |= a[i];
  }
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 2305843009213693953)
// CHECK:          #pragma simd reduction (+ : MemRef_sum) reduction (| : MemRef_mask)
// CHECK-NEXT:     #pragma known-parallel reduction (+ : MemRef_sum) reduction (| : MemRef_mask)
// CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else
