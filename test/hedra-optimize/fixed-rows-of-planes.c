// No counter has the stride of a row, yet the two rows of each plane are told apart.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double *a, double *b, double *c) {
  long width = n, height = 4, row = p % 3;
  volatile long unknown = height;
  height = unknown;
  for (long plane = 0; plane < m; plane++)
    for (long k = 0; k < p; k++)
      for (long i = 0; i < width; i++) {
        c[plane * width * height + row * width + i] += a[plane * p + k] * b[k * width + i];
        c[plane * width * height + (row + 1) * width + i] -= a[plane * p + k] * b[k * width + i];
      }
}

// CHECK: Best: {{.*}}[{{[2-8]}}x{{[0-9]+}}
