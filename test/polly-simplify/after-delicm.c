// Once the sum lives in A[i], the statements that only pass it on go.
// RUN: %ir | %polly -passes='polly-delicm,print<polly-simplify>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-simplify,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = A[i];
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
}

// CHECK: Redundant writes removed: {{[1-9]}}
// CHECK: After accesses
// CHECK-NEXT: Stmt_for_inc
// CHECK-NOT: {{^ *Stmt_}}
