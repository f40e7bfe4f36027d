// A product of parameters is a parameter.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, long m, double *a) {
  for (long i = 0; i < n; i++)
    a[n * m + i] = 0;
}
