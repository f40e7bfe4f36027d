// The SCoP is printed with its new schedule.
// RUN: %ir | %polly -polly-optimized-scops -passes='polly-opt-isl' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// RECORDED: /Schedule :=/,/;/
// CHECK:                  Schedule :=
// CHECK-NEXT:                 [n] -> { Stmt_for_body3[i0, i1] -> [o0, o1, i0 - 32o0, i1 - 32o1] : -31 + i0 <= 32o0 <= i0 and -31 + i1 <= 32o1 <= i1 };
