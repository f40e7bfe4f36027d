// A floating-point sum is a reduction only where it may be reassociated.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void strict(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++)
    a[0] += b[i];
}

void loose(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++) {
    #pragma clang fp reassociate(on)
    a[0] += b[i];
  }
}

// RECORDED: /Function|Reduction Type/
// CHECK:          Function: strict
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK:          Function: loose
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: +] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
