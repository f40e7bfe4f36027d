// A product of a counter and a parameter is not affine, so both dimensions stay.
// RUN: %ir | %polly -passes='print<polly-flatten-schedule>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /after/,/^}/
// CHECK:      Schedule after flattening {
// CHECK-NEXT:     [n] -> { Stmt_for_body3[i0, i1] -> [i0, i1] }
// CHECK-NEXT: }
