// On an edge, the strips of a tile are loaded and stored in loops, and LLVM is told not to unroll what seldom runs.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR < %t.out.ll
// RUN: test $(grep -c 'call void @llvm.masked.store' %t.out.ll) -le 4
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < p; k++)
        sum += a[i][k] * b[k][j];
      c[i][j] = 2 * sum - c[i][j];
    }
}

// CHECK: register tile
// IR: @llvm.masked.store
// IR-DAG: "llvm.loop.unroll.disable"
// IR-DAG: "llvm.loop.unroll.runtime.disable"
