// A phi gets an element for each of its instances.
// RUN: %ir | %polly -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-opt-isl,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
}

// CHECK: MemRef_sum_0__phi_Stmt_for_cond1_expanded[i0, 0]
// CHECK: MemRef_sum_0__phi_Stmt_for_cond1_expanded[i0, 1 + i1]
