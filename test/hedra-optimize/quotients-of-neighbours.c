// Each quotient is used by four results, and computed once.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

#define Q(y, x) (u[y][x] / scale[y][x])

KERNEL(int m, int n, int p, double u[m][n], double scale[m][n], double out[m][n]) {
  for (int y = 1; y < m - 1; y++)
    for (int x = 0; x < n - 1; x++)
      out[y][x] = Q(y + 1, x) + Q(y + 1, x + 1) - Q(y - 1, x) - Q(y - 1, x + 1);
}

// CHECK: S0 = {{.*}}quotient
// CHECK-NEXT: S1 =
// CHECK-NOT: S2
// CHECK: Verdict: optimized
