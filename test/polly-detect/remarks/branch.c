// A condition on data, where that is not allowed.
// RUN: %ir -g | %polly -polly-allow-nonaffine-branches=false -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

void f(long n, long *a) {
  for (long i = 0; i < n; i++)
    // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: The condition of this branch is not affine.
    if (a[i] < 0)
      a[i] = 0;
}
