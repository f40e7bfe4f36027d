// Every panel packs its operands anew.
// RUN: %compare -passes=hedra -polly-default-tile-size=5 '-hedra-prefer=k/5 i/' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: tiled {{[0-9]+}}x5, {{.*}}b packed
