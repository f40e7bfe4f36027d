// What LICM made of a matrix product is undone.
// RUN: %ir | %polly -passes='loop-mssa(loop-rotate,licm),print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='loop-mssa(loop-rotate,licm),polly-delicm,polly-simplify,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++) C[12 * i + j] += A[12 * i + k] * B[12 * k + j];
}

// CHECK: Overwrites mapped to:  1
// CHECK: new: {{.*}}[i0, i1, i2] -> MemRef_C[12i0 + i1]
