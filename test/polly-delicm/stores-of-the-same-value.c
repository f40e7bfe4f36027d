// The loop also stores each partial sum, which does not disturb it.
// RUN: %ir | %polly -passes='loop(loop-rotate),print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='loop(loop-rotate),polly-delicm,polly-simplify,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = A[i];
    for (long j = 0; j < 5; j++) A[i] = sum += B[12 * i + j];
  }
}

// CHECK: PHI scalars mapped:    1
