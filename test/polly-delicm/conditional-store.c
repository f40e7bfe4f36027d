// A store that may not happen frees no element.
// RUN: %ir | %polly -pass-remarks-missed=polly-delicm -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    if (C[i] > 0) A[i] = sum;
  }
}

// CHECK: not an unconditional overwrite
// CHECK: No modification has been made
