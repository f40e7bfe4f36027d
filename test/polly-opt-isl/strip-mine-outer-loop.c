// The strip of the last parallel loop moves inside the loop that carries the sum.
// RUN: %ir | %polly -polly-tiling=false -polly-vectorizer=stripmine -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(double *restrict a, double *restrict b) {
  for (long i = 0; i < 64; i++)
    for (long j = 0; j < 64; j++)
      a[i] += b[j];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          #pragma known-parallel
// CHECK-NEXT:     for (int c0 = 0; c0 <= 15; c0 += 1)
// CHECK-NEXT:       #pragma minimal dependence distance: 1
// CHECK-NEXT:       for (int c1 = 0; c1 <= 63; c1 += 1) {
// CHECK-NEXT:         // SIMD
// CHECK-NEXT:         #pragma simd
// CHECK-NEXT:         for (int c2 = 0; c2 <= 3; c2 += 1)
// CHECK-NEXT:           Stmt_for_body3(4 * c0 + c2, c1);
// CHECK-NEXT:       }
// CHECK:      else
