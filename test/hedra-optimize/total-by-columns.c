// A nest that writes no memory: the total comes in and goes out in a register.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2
// RUN: %remarks -I%inputs -mavx2 | FileCheck %s
// REQUIRES: avx2

#define ELEMENT int
#include "sizes.h"

KERNEL(int m, int n, int p, int a[m][n], int *out, int *unused) {
  int total = p;
  for (int column = 0; column < n; column++)
    for (int row = 0; row < m; row++)
      total += a[row][column];
  *out = total;
}

// CHECK: loops reordered to (row, column)
