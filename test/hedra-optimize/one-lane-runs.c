// The conditional store has one instance in each run of the inner loop, so all columns of its tile have one address.
// Kept in one register for all of them, the element was stored only if the lane that ran lay in the first vector.
// RUN: clang -O0 %s -o %t.plain && %t.plain >%t.expected
// RUN: env HEDRA_OPTIONS='-polly-process-unprofitable -hedra-prefer=j/16' \
// RUN:   clang -O2 -mavx2 -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
// RUN: %t | diff %t.expected -
// REQUIRES: avx2

// CHECK: 1x16 register tile

#include <stdio.h>

__attribute__((noinline)) void raise_levels(long n, float *restrict fill, float *restrict level, float limit[][64]) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < n; j++)
      fill[j] = 7;
    if (level[i] < limit[i][i])
      level[i] = fill[i];
  }
}

int main(void) {
  static float fill[64], level[64], limit[64][64];
  for (int i = 0; i < 64; i++)
    limit[i][i] = i % 7 - 1;
  raise_levels(61, fill, level, limit);
  for (int i = 0; i < 64; i++)
    printf("%g\n", level[i]);
}
