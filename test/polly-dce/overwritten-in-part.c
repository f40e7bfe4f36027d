// Only the iterations beyond the second loop stay.
// RUN: %ir | %polly -polly-dce-precise-steps=2 -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-dce-precise-steps=2 -passes='polly-dce,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < 9; i++) A[i] = B[i];
  for (long i = 0; i < 6; i++) A[i] = C[i];
}

// CHECK: for (int c0 = 6; c0 <= 8; c0 += 1)
// CHECK-NEXT: Stmt_for_body(c0);
