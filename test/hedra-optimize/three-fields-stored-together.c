// RUN: %compare -passes=hedra '-hedra-prefer=[1x4]' -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, double *a, double *b, double *unused) {
  for (int i = 0; i < n; i++) {
    double mean = (a[3 * i] + a[3 * i + 1] + a[3 * i + 2]) / 3;
    b[3 * i + 2] = mean + i;
    b[3 * i] = mean - a[3 * i + 1];
    b[3 * i + 1] = mean * a[3 * i];
  }
}

// CHECK: load <12 x double>
// CHECK: store <12 x double>
