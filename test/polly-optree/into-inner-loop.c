// A load that was hoisted out of a loop goes back in.
// RUN: %ir | %polly -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-optree,polly-simplify,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double factor = B[i] * 2;
    for (long j = 0; j < n; j++) A[12 * i + j] *= factor;
  }
}

// CHECK: Instructions copied: 1
// CHECK: Known loads forwarded: 1
// CHECK: new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_B[i0] };
