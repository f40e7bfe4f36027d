// Each iteration gets a row of its own, and the last is copied back.
// RUN: %ir | %polly -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < 4; i++) {
    for (long j = 0; j < 6; j++) B[j] = C[i] * j;
    A[i] = B[2] + B[5];
  }
}

// CHECK: double MemRef_B_Stmt_for_body3_expanded[4][6];
// CHECK: [i0] -> MemRef_B_Stmt_for_body3_expanded[i0, 2]
// CHECK: CopyBack_MemRef_B[i0] -> MemRef_B_Stmt_for_body3_expanded[3, i0]
