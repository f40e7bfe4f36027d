// A division runs only in the lanes that come to it.
// RUN: %compare -passes=hedra -hedra-prefer=[1x -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int a[m][n], int b[m][n], int *c) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++) {
      int sum = c[j];
      if (a[i][j] > 8) {
        if (b[i][j] != 0)
          sum += a[i][j] / b[i][j];
        else
          a[i][j] = 0;
      }
      c[j] = sum * 3 & 0xffff;
    }
}

// CHECK: register tile
