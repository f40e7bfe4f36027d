// The first and the last column have a long body and little of the work, so LLVM is told not to vectorize them. It
// does vectorize the interior, and the first and the last row.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2
// RUN: FileCheck %s < %t.out.ll
// RUN: hedra-opt %t.out.ll -passes=loop-vectorize -pass-remarks=loop-vectorize -disable-output 2>&1 \
// RUN:   | FileCheck %s --check-prefix=VECTORS --implicit-check-not=vectorized
// REQUIRES: avx2

// CHECK: "llvm.loop.isvectorized"
// VECTORS-COUNT-3: vectorized loop

#include "sizes.h"

#define POWERS(x) (1 + x * (2 + x * (3 + x * (4 + x * (5 + x * (6 + x * (7 + x * (8 + x * 9))))))))

KERNEL(int m, int n, int p, double a[m][n], double b[m][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double up = a[i > 0 ? i - 1 : 0][j], down = a[i < m - 1 ? i + 1 : m - 1][j];
      double left = b[i][j > 0 ? j - 1 : 0], right = b[i][j < n - 1 ? j + 1 : n - 1];
      c[i][j] = POWERS(up) + POWERS(down) + POWERS(left) + POWERS(right);
    }
}
