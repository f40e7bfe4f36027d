// Apart from the pivot's iteration the inner loop is independent, so LLVM vectorizes it with masked stores.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2
// RUN: hedra-opt -O3 -S %t.in.ll | FileCheck %s
// REQUIRES: avx2

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int d[n][n], int *unused, int *spare) {
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++)
        if (d[i][k] + d[k][j] < d[i][j])
          d[i][j] = d[i][k] + d[k][j];
}

// CHECK: @llvm.masked.store.v8i32{{.*}} !llvm.access.group
