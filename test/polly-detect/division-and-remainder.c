// Dividing by a constant is affine.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i / 3] += a[i % 5];
}
