// An array whose earlier contents are read stays.
// RUN: %ir | %polly -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) A[i + 1] = A[i] * 0.5, B[i] = 1;
}

// CHECK: The expansion of MemRef_A would lead to a read from the original array.
// CHECK-NOT: MemRef_A_Stmt
