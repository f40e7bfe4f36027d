// The lanes of these results lie in different rows. A loop loads and stores them, where 96 single stores would stand.
// RUN: %compare -passes=hedra '-hedra-prefer=i/24 j/4' -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// RUN: test $(grep -c 'store float' %t.out.ll) -lt 48
// REQUIRES: avx2, fma

#define ELEMENT float
#include "sizes.h"

KERNEL(int m, int n, int p, float a[n][n], float b[m][n], float c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < j; k++)
        c[i][j] -= c[i][k] * a[k][j];
}

// CHECK: 4x24 register tile
