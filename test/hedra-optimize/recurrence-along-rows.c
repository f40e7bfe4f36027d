// State that is kept in scalars gets a copy for each row.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double b[m][n], double *unused) {
  for (int i = 0; i < m; i++) {
    double last = 1, before = 2;
    for (int j = 0; j < n; j++) {
      double now = a[i][j] + 0.5 * last - 0.25 * before;
      b[i][j] = now;
      before = last;
      last = now;
    }
  }
}

// CHECK: rows interleaved
