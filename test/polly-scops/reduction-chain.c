// The load may be deep in a chain of one operator.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, int *restrict a, int *restrict b) {
  for (long i = 0; i < n; i++)
    a[0] = a[0] + b[i] + b[i + 1];
}

// RECORDED: /Scalar: 0/
// CHECK:                  ReadAccess :=   [Reduction Type: +] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
