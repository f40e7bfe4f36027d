// Each instance needs the one before; the search ends without walking the chain.
// RUN: %ir | %polly -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-dce,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < 1000000 * n; i++) A[0] = A[0] * 0.5 + 1;
}

// CHECK: for (int c0 = 0; c0 < 1000000 * n; c0 += 1)
