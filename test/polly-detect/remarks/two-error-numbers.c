// The last call to fail decides what errno holds.
// RUN: %ir -g | %polly -polly-allow-error-blocks=false -hedra-math-calls -pass-remarks-missed=polly-detect -passes='inferattrs,function(print<polly-detect>)' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

double sqrt(double), exp(double);
void f(long n, double *a) {
  for (long i = 0; i < n; i++) {
    double root = sqrt(a[i]);
    // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: This call may set errno
    a[i] = exp(root);
  }
}
