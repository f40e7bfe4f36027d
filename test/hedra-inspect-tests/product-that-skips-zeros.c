// No factor is zero, so the product runs in register tiles.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double *a, double *b, double *c) {
  for (int k = 0; k < p; k++)
    for (int i = 0; i < m; i++) {
      double factor = 1.5 * a[i * p + k];
      if (factor != 0)
        for (int j = 0; j < n; j++)
          c[i * n + j] += factor * b[k * n + j];
    }
}

// CHECK: register tile vectorized
