// Each associative integer operator makes a reduction.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, int *restrict r, int *restrict b) {
  for (long i = 0; i < n; i++) {
    r[0] += b[i];
    r[1] *= b[i + 1];
    r[2] |= b[i + 2];
    r[3] &= b[i + 3];
    r[4] ^= b[i + 4];
  }
}

// RECORDED: /Scalar: 0/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: +] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: +] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: *] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: *] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: |] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: |] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: &] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: &] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK:                  ReadAccess :=   [Reduction Type: ^] [Scalar: 0]
// CHECK:                  MustWriteAccess :=  [Reduction Type: ^] [Scalar: 0]
