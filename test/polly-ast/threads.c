// Threads go to the outermost parallel loop.
// RUN: %ir | %polly -polly-parallel -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = b[j][i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          #pragma omp parallel for
// CHECK-NEXT:     for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       #pragma simd
// CHECK-NEXT:       for (int c1 = 0; c1 < n; c1 += 1)
// CHECK-NEXT:         Stmt_for_body3(c0, c1);
// CHECK:      else
