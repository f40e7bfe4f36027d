// A[i] already holds the value, so reads of it in the meantime do not mind.
// RUN: %ir | %polly -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-simplify,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double old = A[i];
    for (long j = 0; j < n; j++) C[j] += old * A[i + j];
    A[i] = old + 1;
  }
}

// CHECK: Value scalars mapped:  1
