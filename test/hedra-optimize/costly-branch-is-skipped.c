// A vector skips a branch that divides if none of its lanes takes it.
// RUN: %compare -passes=hedra -hedra-prefer=[1x -pass-remarks=hedra -- -I%inputs -mavx2 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// REQUIRES: avx2
// CHECK: register tile vectorized
// IR: polly.some_lane{{.*}}:
// IR: fdiv <4 x double>

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double b[m][n], double c[m][n]) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++) {
      double limited = 0;
      if (a[i][j] > 0.8)
        limited = a[i][j] / b[i][j];
      c[i][j] += limited;
    }
}
