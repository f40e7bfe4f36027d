// The widest value decides how many lanes there are.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// REQUIRES: avx2, fma

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, signed char a[m][p], unsigned char b[p][n], int c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: register tile vectorized
// IR: zext <8 x i8>
