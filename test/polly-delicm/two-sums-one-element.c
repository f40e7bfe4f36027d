// Only one of two sums can have the element.
// RUN: %ir | %polly -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-simplify,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0, squares = 0;
    for (long j = 0; j < n; j++) sum += B[j], squares += C[j] * C[j];
    A[i] = sum * squares;
  }
}

// CHECK: PHI scalars mapped:    1
