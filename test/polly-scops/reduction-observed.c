// A partial sum that is used elsewhere is no reduction.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, int *restrict a, int *restrict b) {
  for (long i = 0; i < n; i++)
    b[i] = a[0] += 3;
}

// RECORDED: /Scalar: 0/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
