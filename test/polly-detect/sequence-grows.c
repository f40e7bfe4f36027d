// Loops that follow one another are put together in one region.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end{{[0-9]+}}
// CHECK-NOT: Valid

void f(long n, double *a, double *b) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
  for (long i = 0; i < n; i++)
    b[i] = a[i];
}
