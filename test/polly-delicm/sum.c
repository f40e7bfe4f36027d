// An accumulator moves into the element that gets its result.
// RUN: %ir | %polly -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-simplify,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
}

// CHECK: Value scalars mapped:  1
// CHECK: PHI scalars mapped:    1
// CHECK: new: [n] -> { Stmt_for_inc[i0, i1] -> MemRef_A[i0] };
