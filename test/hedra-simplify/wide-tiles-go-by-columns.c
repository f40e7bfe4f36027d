// Row by row, a tile with fewer rows than vectors holds all vectors of an operand at once. Column by column, it needs
// fewer registers.
// RUN: %compare -passes=hedra -hedra-prefer='[2x' -- -I%inputs -march=x86-64-v3
// RUN: hedra-opt %t.out.ll -passes=early-cse -S | FileCheck %s
// REQUIRES: avx2, fma

// CHECK-LABEL: {{^}}polly.tile.full
// CHECK: fmul <4 x double> [[FIRST_ROW:%[^,]+]], [[FIRST_COLUMN:%.+]]
// CHECK-NOT: fmul
// CHECK: fmul <4 x double> {{[^,]+}}, [[FIRST_COLUMN]]
// CHECK-NOT: fmul
// CHECK: fmul <4 x double> [[FIRST_ROW]],

#include "sizes.h"

KERNEL(int m, int n, int p, double a[2][p], double b[p][n], double c[2][n]) {
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}
