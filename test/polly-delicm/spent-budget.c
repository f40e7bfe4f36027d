// A spent budget leaves the SCoP as it was.
// RUN: %ir | %polly -polly-delicm-max-ops=5000 -pass-remarks-analysis=polly-delicm -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-delicm-max-ops=5000 -passes='polly-delicm,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
}

// CHECK: maximal number of operations exceeded during zone analysis
// CHECK: Zone not computed
