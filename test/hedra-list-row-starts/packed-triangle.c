// Each row of the triangle starts where the last one ended.
// RUN: %compare -passes=hedra -stats -- -I%inputs 2>&1 | FileCheck %s
// CHECK: 1 hedra-list-row-starts

#include "sizes.h"

KERNEL(int m, int n, int p, const double *x, const double *unused, double *packed) {
  int at = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j <= i; j++) {
      double sum = 0;
      for (int k = 0; k < m; k++)
        sum += x[k * n + i] * x[k * n + j];
      packed[at++] = sum;
    }
}
