// Full strips get a loop of their own, with a constant trip count.
// RUN: %ir | %polly -polly-tiling=false -polly-vectorizer=stripmine -polly-prevect-width=8 -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          #pragma known-parallel
// CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1) {
// CHECK-NEXT:       for (int c1 = 0; c1 < n / 8; c1 += 1) {
// CHECK-NEXT:         // SIMD
// CHECK-NEXT:         #pragma simd
// CHECK-NEXT:         for (int c2 = 0; c2 <= 7; c2 += 1)
// CHECK-NEXT:           Stmt_for_body3(c0, 8 * c1 + c2);
// CHECK-NEXT:       }
// CHECK-NEXT:       // SIMD
// CHECK-NEXT:       #pragma simd
// CHECK-NEXT:       for (int c2 = 0; c2 < n % 8; c2 += 1)
// CHECK-NEXT:         Stmt_for_body3(c0, -((n + 8) % 8) + n + c2);
// CHECK-NEXT:     }
// CHECK:      else
