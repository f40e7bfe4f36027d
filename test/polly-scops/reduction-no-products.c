// Products can be left out.
// RUN: %ir | %polly -polly-disable-multiplicative-reductions \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, int *restrict a, int *restrict b) {
  for (long i = 0; i < n; i++)
    a[0] *= b[i];
}

// RECORDED: /Scalar: 0/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
