// What a live instance reads is live.
// RUN: %ir | %polly -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-dce,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) A[i] = B[i];
  for (long i = 0; i < n; i++) A[i] = A[i] * 3;
}

// CHECK: Stmt_for_body(c0);
// CHECK: Stmt_for_body5(c0);
