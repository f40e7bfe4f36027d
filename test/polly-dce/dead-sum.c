// The scalars that only feed a dead store are dead.
// RUN: %ir | %polly -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-dce,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += B[12 * i + j];
    A[i] = sum;
  }
  for (long i = 0; i < n; i++) A[i] = C[i];
}

// CHECK-NOT: Stmt_for_inc
// CHECK: Stmt_for_body{{[0-9][0-9]}}(c0);
