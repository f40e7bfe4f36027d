// Within a strip of rows both halves are products. The scores need a temporary for that strip only.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[n][p], double *scores) {
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      scores[j] = 0;
      for (int k = 0; k < p; k++)
        scores[j] += a[i][k] * b[j][k];
    }
    for (int k = 0; k < p; k++)
      for (int j = 0; j < n; j++)
        a[i][k] += scores[j] * b[j][k];
  }
}

// CHECK: Best: {{.*}} i/{{[0-9]+}} { {{.*}}packed]{{.*}}packed]
