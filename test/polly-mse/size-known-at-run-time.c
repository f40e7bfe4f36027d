// The new array is sized by the parameters.
// RUN: %ir | %polly -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < 6; j++) B[j] = C[i] * j;
    A[i] = B[2] + B[5];
  }
}

// CHECK: MemRef_B_Stmt_for_body3_expanded[{{.*}}(n){{.*}}][6];
