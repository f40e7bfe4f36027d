// A result that a branch may update stays in a register all the same.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int a[m][p], int b[p][n], int c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        if (a[i][k] + b[k][j] < c[i][j])
          c[i][j] = a[i][k] + b[k][j];
}

// CHECK: {{[2-8]x[0-9]+}} register tile
