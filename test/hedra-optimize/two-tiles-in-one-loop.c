// A strip as long as a tile leaves two tiles side by side in one loop. Each has registers of its own.
// RUN: %compare -passes=hedra -- -I%inputs -march=znver3
// RUN: hedra-opt -passes=hedra -polly-process-unprofitable -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT float
#include "sizes.h"

KERNEL(int m, int n, int p, float a[restrict][n + 1L], float b[restrict][p + 1L]) {
  for (long i = 0; i < m; i++) {
    b[i][i] = 0.4375f;
    a[i][i + 1] = a[i][i + 1] - b[i + 1][i + 1];
  }
}

// CHECK: Best: {{.*}} i/8 { i/8 [1x8] S1; i/8 [1x8] S0 }
