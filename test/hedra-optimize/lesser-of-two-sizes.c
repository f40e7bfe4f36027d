// The lesser size is one parameter, so the same code runs whichever it is.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -polly-print-scops -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[n][n], double *x, double *y) {
  int least = m < n ? m : n;
  for (int j = 0; j < least; j++)
    for (int i = 0; i < least; i++)
      y[j] += a[i][j] * x[i];
}

// CHECK: p{{[0-9]}}: {{.*}} smin 
