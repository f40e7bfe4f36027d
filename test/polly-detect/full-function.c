// On request a SCoP may be the whole function.
// RUN: %ir | %polly -polly-detect-full-functions -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: entry => <Function Return>

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}
