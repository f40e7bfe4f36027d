// The sum starts in all columns, and goes on only in those of the interior. Each of the two has its own masks, so the
// interior leaves nothing to scalar loops.
// RUN: %compare -passes=hedra '-hedra-prefer={ S0; k l S1 }' -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: %ir -I%inputs -mavx2 -mfma -ffp-contract=on | hedra-opt -passes=hedra '-hedra-prefer={ S0; k l S1 }' -polly-print-ast -disable-output | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT float
#include "sizes.h"

KERNEL(int m, int n, int p, float a[m][n], float b[p][p], float c[m][n]) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      c[y][x] = 1;
      if (x >= 3)
        for (int v = 0; v < p; v++)
          for (int u = 0; u < p; u++)
            c[y][x] += a[y][x - 3] * b[v][u];
    }
}

// CHECK: isl ast
// CHECK: Stmt{{[0-9_a-z]+}}(c0, c1);
// CHECK: Stmt{{[0-9_a-z]+}}(c0, c1, c2, c3);
// CHECK-NOT: Stmt
// CHECK: original code
