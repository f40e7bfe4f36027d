// The factors are kept for one panel only, and are packed from there.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[p][m], double b[p][n], double c[m][n]) {
  for (int k = 0; k < p; k++)
    for (int i = 0; i < m; i++) {
      double factor = a[k][i] * a[k][i] + 1;
      for (int j = 0; j < n; j++)
        c[i][j] += factor * b[k][j];
    }
}

// CHECK-NOT: two values would need the same element
// CHECK: Best: {{.*}} cycles i/{{[0-9]+}} { {{.*}}S0; {{.*}}packed] i S1 }
