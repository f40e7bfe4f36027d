// A subscript that is not affine.
// RUN: %ir -g | %polly -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: The array subscript of "a" is not affine
    a[i * i] = 0;
}
