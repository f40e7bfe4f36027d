// Each row's result is scaled before the next row adds to it, so no tile may have rows along k and columns along i.
// Such a tile would be refused only when it is checked, and the nest would then lose the tile that it can have.
// RUN: %compare -passes=hedra -- -I%inputs -ffp-contract=on
// RUN: %ir -I%inputs --target=x86_64-linux-gnu -march=znver5 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s --implicit-check-not=Refused

#include "sizes.h"

KERNEL(int m, int n, int p, double a[n][n], double b[m][n], double unused[1]) {
  for (int j = 0; j < m; j++)
    for (int k = 0; k < n; k++) {
      double factor = 1.5 * b[j][k];
      for (int i = 0; i < k; i++)
        b[j][i] += factor * a[k][i];
      b[j][k] = factor * a[k][k];
    }
}

// CHECK: Best: {{.*}} packed]
