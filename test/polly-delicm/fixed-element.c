// One element for all iterations would be no better than the scalar.
// RUN: %ir | %polly -pass-remarks-missed=polly-delicm -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    A[0] = sum;
  }
}

// CHECK: does not depend on its outer loop
// CHECK: No modification has been made
