// Only the elements that were written are copied back.
// RUN: %ir | %polly -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long t = 0; t < 3; t++)
    for (long i = 0; i < n; i++) A[3 * i + 1] = B[i] + t;
}

// CHECK: CopyBack_MemRef_A
