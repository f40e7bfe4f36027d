// Regions are chosen by the name of their entry.
// RUN: %ir | %polly -polly-only-region=cond1 -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond1 =>
// CHECK-NOT: Valid

void f(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = 0;
}
