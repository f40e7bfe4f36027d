// The sums of several rows are interleaved, and each row's update remains a loop for LLVM to vectorize.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double q[m][n], double *w, double *unused) {
  for (int i = 0; i < m; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += q[i][j] * w[j];
    double factor = sum / 1000;
    for (int j = 0; j < n; j++)
      q[i][j] -= factor * w[j];
  }
}

// CHECK: Best: {{.*}} [{{[0-9]}}x1] { S0; j S1; {{.*}}j S{{[0-9]}} }
