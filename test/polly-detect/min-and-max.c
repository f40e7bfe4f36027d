// Signed minima and maxima are affine.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, long low, long high, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = i > low ? i : low; j < (i < high ? i : high); j++)
      a[j] += 1;
}
