// A statement whose iterations are all dead has an empty domain.
// RUN: %ir | %polly -passes='polly-dce,print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-dce,polly-simplify,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) A[i] = 1;
  for (long i = 0; i < n; i++) A[i] = 2;
}

// CHECK: Empty domains removed: 1
