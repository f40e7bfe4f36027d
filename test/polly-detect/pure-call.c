// A call that touches no memory is an operation like any other.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

__attribute__((const)) double square(double);
void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = square(a[i]);
}
