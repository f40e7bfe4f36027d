// Signed minima and maxima are affine.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.cond.cleanup{{$}}
// CHECK-NOT: Valid

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = i > 4 ? i - 4 : 0; j < (i < 9 ? i : 9); j++)
      a[j] += 1;
}
