// RUN: %compare -passes=polly-opt-isl,polly-codegen -pass-remarks=polly-opt-isl -- -I%inputs 2>&1 | FileCheck %s
// RUN: %ir -I%inputs | %polly -passes=polly-opt-isl -polly-matmul-opt=false -pass-remarks=polly-opt-isl \
// RUN:   -disable-output 2>&1 | FileCheck %s --check-prefix=OFF --allow-empty

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK:   register tile
// OFF-NOT: register tile
