// The read of a value from before the SCoP is copied with its user.
// RUN: %ir | %polly -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-optree,polly-simplify,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  double scale = *(volatile double *)C;
  for (long i = 0; i < n; i++) {
    double factor = B[i] * scale;
    for (long j = 0; j < n; j++) A[12 * i + j] *= factor;
  }
}

// CHECK: Read-only accesses copied: 1
