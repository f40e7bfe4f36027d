// An exact minimum may be taken in any order, so the middle cuts can go first.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on 2>&1 | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int a[n][n], int b[n][n], int c[n][n]) {
  for (int low = n - 2; low >= 0; low--)
    for (int high = low + 1; high < n; high++) {
      int best = 1 << 20;
      for (int cut = low; cut < high; cut++)
        best = a[low][cut] + a[cut + 1][high] < best ? a[low][cut] + a[cut + 1][high] : best;
      a[low][high] = best + b[low][high];
    }
}

// CHECK: register tile vectorized
