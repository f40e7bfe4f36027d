// The loops inside a rejected one get their turn, and what it computes is a parameter there.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond1 =>
// CHECK-NOT: Valid

void f(long n, long *starts, double *a) {
  for (long i = 0; i < n; i++) {
    long start = starts[i];
    for (long j = 0; j < n; j++)
      a[start + j] = 0;
  }
}
