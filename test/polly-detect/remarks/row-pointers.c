// Each row has a base pointer of its own.
// RUN: %ir -g | %polly -hedra-strict-detection -polly-invariant-load-hoisting -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: The following errors keep this region from being a Scop.

void f(long n, double **a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      // CHECK: .c:[[@LINE+1]]:{{[0-9]+}}: The base address of this array is not invariant inside the loop
      a[i][j] = 0;
}
