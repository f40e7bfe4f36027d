// A phi that carries the previous element becomes a load of that element.
// RUN: %ir | %polly -polly-optree-normalize-phi -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-optree-normalize-phi -passes='polly-optree,polly-simplify,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long t = 0; t < 2; t++) {
    double previous = B[0];
    for (long i = 0; i < n; i++) {
      double current = B[i + 1];
      A[i] = previous + current;
      previous = current;
    }
  }
}

// CHECK: Reloads: 2
// CHECK: new: [n] -> { Stmt_for_body3[i0, i1] -> MemRef_B[i1] };
