// The second nest reads each row backwards, so only the outer loops are fused.
// RUN: %ir | %polly -polly-reschedule=false -polly-loopfusion-greedy -polly-postopts=false -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = i + j;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      b[i][j] = a[i][n - 1 - j];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
// CHECK-NEXT:       for (int c1 = 0; c1 < n; c1 += 1)
// CHECK-NEXT:         Stmt_for_body3(c0, c1);
// CHECK-NEXT:       for (int c1 = 0; c1 < n; c1 += 1)
// CHECK-NEXT:         Stmt_for_body17(c0, c1);
// CHECK-NEXT:     }
// CHECK:      else
