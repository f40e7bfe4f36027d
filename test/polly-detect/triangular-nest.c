// A bound may depend on an outer counter.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    for (long j = i; j < n; j++)
      a[i][j] += 1;
}
