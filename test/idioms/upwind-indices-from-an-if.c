// One test of the wind sets three subscripts, so LLVM keeps the branch. Its truth values go through a temporary.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2
// RUN: hedra-opt -passes=hedra -pass-remarks=hedra -disable-output %t.in.ll 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: loop nest optimized

#include "sizes.h"

KERNEL(int m, int n, int p, double wind[m][n], double q[m][n + 3], double flux[m][n]) {
  for (int k = 0; k < m; k++)
    for (int j = 0; j < n; j++) {
      int upwind, donor, downwind;
      if (wind[k][j] < 0.5) {
        upwind = j + 3, donor = j + 2, downwind = j + 1;
      } else {
        upwind = j, donor = j + 1, downwind = j + 2;
      }
      flux[k][j] = (q[k][donor] - q[k][upwind]) / (q[k][downwind] + q[k][donor]);
    }
}
