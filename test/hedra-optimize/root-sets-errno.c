// Square roots run in vectors, and the library is called only for the lanes that fail.
// RUN: %compare -passes='inferattrs,hedra' -hedra-prefer=[1x -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include <errno.h>
#include <math.h>
#include "sizes.h"

__attribute__((noinline)) void roots(int m, int n, double a[m][n], double *b, double *c) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < m; i++)
      c[j] += sqrt(a[i][j] + b[i] - 0.05);
}

KERNEL(int m, int n, int p, void *a, double *b, double *c) {
  errno = 0;
  roots(m, n, a, b, c);
  printf("%d\n", errno);
}

// CHECK: register tile
