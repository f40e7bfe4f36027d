// A store in the inner loop would destroy the sum.
// RUN: %ir | %polly -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-delicm,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) {
      A[i] = B[j];
      if (j > 1) sum += B[j];
    }
    A[i] = sum;
  }
}

// CHECK: Compatible overwrites: 2
// CHECK-NOT: new: {{.*}}Stmt_for_cond1[
