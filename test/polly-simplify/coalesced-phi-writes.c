// The writes for the next iteration and for the exit together are one whole write.
// RUN: %ir | %polly -passes='loop(loop-rotate),lcssa,polly-delicm,print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='loop(loop-rotate),lcssa,polly-delicm,polly-simplify,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < 9; i++) {
    double sum = 0;
    for (long j = 0; j < 5; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
}

// CHECK: Partial writes coalesced: 1
// CHECK-NOT: new:{{.*}} :
