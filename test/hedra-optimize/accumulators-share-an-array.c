// Each sum ends in an element of its own. Only the first may live there, since the second's element is read in between.
// RUN: %compare -passes=hedra -polly-process-unprofitable -pass-remarks=hedra -- -I%inputs 2>&1 | FileCheck %s

#include "sizes.h"

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int j = 0; j < n; j++) {
    double first = 0, second = 0;
    for (int k = 0; k < p; k++) {
      first += b[k][j] * c[1][j];
      second += b[k][j];
    }
    c[0][j] = first;
    c[1][j] = second;
  }
}

// CHECK: optimized
