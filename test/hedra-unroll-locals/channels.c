// The sums of a pixel's channels become variables.
// RUN: %ir | hedra-opt -verify-each -passes='hedra-unroll-locals,simplifycfg,sroa' -S \
// RUN:   | FileCheck %s --implicit-check-not=alloca
// RUN: %compare -O3
//
// CHECK-LABEL:   @kernel(
// CHECK-COUNT-3: store float

#include <stdio.h>

void kernel(int n, int taps, float *out, float *in, float *weights) {
  for (int x = 0; x < n; x++) {
    float sum[3];
    for (int c = 0; c < 3; c++) sum[c] = 0;
    for (int k = 0; k < taps; k++)
      for (int c = 0; c < 3; c++) sum[c] += weights[k] * in[3 * (x + k) + c];
    for (int c = 0; c < 3; c++) out[3 * x + c] = sum[c];
  }
}

void (*volatile opaque)(int, int, float *, float *, float *) = kernel;

int main(void) {
  static float out[150], in[210], weights[20];
  for (int k = 0; k < 210; k++) in[k] = weights[k % 20] = k % 11 / 7.0f;
  opaque(50, 20, out, in, weights);
  for (int k = 0; k < 150; k++) printf("%a ", out[k]);
}
