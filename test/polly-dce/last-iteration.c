// Of repeated sweeps that do not read each other, only the last counts.
// RUN: %ir | %polly -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-dce,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long t = 0; t < 8; t++)
    for (long i = 0; i < n; i++) A[i] = B[i] + t;
}

// CHECK: Stmt_for_body3(7, c{{[01]}});
