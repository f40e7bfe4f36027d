// Two vectors lie in one work array. Where they overlap, as in most of these calls, the original runs.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 
// RUN: hedra-opt -passes=hedra -pass-remarks=hedra -disable-output %t.in.ll 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: loop nest optimized:

#include "sizes.h"

KERNEL(int from, int n, int to, double a[][n], double *work) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++)
      work[to + j] += work[from + i] * a[i][j];
}
