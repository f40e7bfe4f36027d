// A switch on a counter is affine.
// RUN: %ir | %polly -polly-allow-nonaffine-branches=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, double *a, double *b) {
  for (long i = 0; i < n; i++)
    switch (i) {
    case 0: a[i] = 1; break;
    case 7: b[i] += 2; break;
    }
}
