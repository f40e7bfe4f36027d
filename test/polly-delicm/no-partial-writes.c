// The phis would need partial writes, so they stay.
// RUN: %ir | %polly -polly-delicm-partial-writes=false -passes='loop(loop-rotate),print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-delicm-partial-writes=false -passes='loop(loop-rotate),polly-delicm,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < 9; i++) {
    double sum = 0;
    for (long j = 0; j < 5; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
}

// CHECK: PHI scalars mapped:    0
