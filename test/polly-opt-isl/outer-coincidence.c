// Asked for a parallel loop, the scheduler makes a wavefront.
// RUN: %ir | %polly -polly-tiling=false -polly-opt-outer-coincidence=yes -polly-ast-detect-parallel -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 1; i < n; i++)
    for (long j = 1; j < n; j++)
      a[i][j] = a[i - 1][j] + a[i][j - 1];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          #pragma minimal dependence distance: 1
// CHECK-NEXT:     for (int c0 = 0; c0 < 2 * n - 3; c0 += 1)
// CHECK-NEXT:       #pragma simd
// CHECK-NEXT:       #pragma known-parallel
// CHECK-NEXT:       for (int c1 = max(0, -n + c0 + 2); c1 <= min(n - 2, c0); c1 += 1)
// CHECK-NEXT:         Stmt_for_body3(c1, c0 - c1);
// CHECK:      else
