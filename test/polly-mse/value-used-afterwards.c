// A value that is used after the SCoP is copied back too.
// RUN: %ir | %polly -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  double last;
  long i = 0;
  do {
    last = B[i] * 3;
    A[i] = last;
  } while (++i < n);
  *(volatile double *)C = last;
}

// CHECK: CopyBack_MemRef_mul
