// A call writes more than the one element that an instance would get.
// RUN: %ir | %polly -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -passes='polly-mse,polly-codegen'

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) __builtin_memset(A + 4 * i, 0, 24);
}

// CHECK: MemRef_A has an access that is not a load or store of one element.
// CHECK-NOT: _expanded
