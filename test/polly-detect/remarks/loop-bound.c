// A bound that changes with the data.
// RUN: %ir -g | %polly -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

void f(long *a) {
  // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: Failed to derive an affine function from the loop bounds.
  for (long i = 0; i < a[i]; i++)
    a[i] = 0;
}
