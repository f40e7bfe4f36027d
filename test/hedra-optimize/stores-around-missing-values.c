// A tile stores whole vectors where all lanes store, and under a mask only where they disagree.
// RUN: %compare -passes=hedra '-hedra-prefer=[1x8]' -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][n], double b[m][n], double *unused) {
  for (int turn = 0; turn < p; turn++) {
    for (int i = 0; i < m; i++)
      for (int j = 0; j < n; j++)
        b[i][j] = a[i][j];
    for (int i = 0; i < m; i++)
      for (int j = 1; j < n - 1; j++)
        if ((b[i][j - 1] > 0.1) & (b[i][j + 1] > 0.1))
          a[i][j] = 0.5 * (b[i][j - 1] + b[i][j + 1]);
  }
}

// CHECK-DAG: polly.store.all
// CHECK-DAG: llvm.masked.store
