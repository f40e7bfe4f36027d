// The nests that pass on `below` share one loop over panels, so it needs room for one panel only.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][m], double b[m][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double below = a[i][0] * b[i][j];
      for (int k = 0; k < i; k++) {
        below += a[i][k] * b[k][j];
        c[k][j] += a[i][k] * b[i][j];
      }
      c[i][j] += below;
    }
}

// CHECK: Best: {{.*}} { j/{{[0-9]+}} { i j S0; {{.*}}packed] k S2; i j S3 }; {{.*}}packed] i S1 }
