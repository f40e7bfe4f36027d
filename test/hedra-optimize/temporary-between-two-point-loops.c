// One loop over a tile's points writes a temporary and the next reads it, so it keeps an element for each point.
// RUN: %compare -passes=hedra '-hedra-prefer=[' -pass-remarks=hedra 2>&1 | FileCheck %s

#include "../Inputs/three-arrays.c"

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  double last = 0;
  for (long i = 0; i < 2 * n; i++) {
    double value = B[i];
    A[i] = value + 3;
    for (long j = 0; j < n; j++) {}
    last = value * 3;
  }
  *(volatile double *)C = last;
}

// CHECK: register tile
