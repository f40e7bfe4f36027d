// The tile's loop has only its multiply-adds: `alpha * a` and `b / 3` are computed as the operands are packed.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma
// CHECK-NOT: {{fmul|fdiv}} <4 x double>
// CHECK: @llvm.fmuladd.v4f64
// CHECK-NOT: {{fmul|fdiv}} <4 x double>

#include "sizes.h"

double factor = 1.1;

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  const double alpha = factor;
  for (int i = 0; i < m; i++)
    for (int k = 0; k < p; k++)
      for (int j = 0; j < n; j++)
        c[i][j] += alpha * a[i][k] * (b[k][j] / 3);
}
