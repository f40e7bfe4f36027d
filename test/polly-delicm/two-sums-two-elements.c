// Each sum gets the element of its own store.
// RUN: %ir | %polly -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-simplify,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0, squares = 0;
    for (long j = 0; j < n; j++) sum += B[j], squares += B[j] * B[j];
    A[i] = sum, C[i] = squares;
  }
}

// CHECK: Overwrites mapped to:  2
// CHECK: PHI scalars mapped:    2
