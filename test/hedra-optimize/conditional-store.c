// Apart from the pivot's iteration the inner loop is independent, so it gets lanes. A masked store is slow, and
// runs only if some lane takes part.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2
// RUN: FileCheck %s < %t.out.ll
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

// CHECK:      {{^}}polly.store.masked{{[0-9]*}}: ; preds = %polly.store{{[0-9]*$}}
// CHECK-NEXT: call void @llvm.masked.store.v8i32
