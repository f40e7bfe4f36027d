// Full tiles write the temporary for the old diagonal in their lanes, and a loop over the tile's points reads it, so that
// loop must not shrink it to one element.
// RUN: %compare -passes=hedra -pass-remarks=hedra -polly-process-unprofitable=false 2>&1 | FileCheck %s

#include <stdio.h>

double kernel(long n, long ld, double *restrict A, double *restrict W) {
  double sum = 0;
  for (long i = 0; i < n; i++) {
    sum = A[i * ld + i];
    for (long j = 0; j < n; j++) sum += W[i * ld + j];
    A[i * ld + i] *= 0.5625;
  }
  return sum;
}

int main(void) {
  static double A[80 * 80], W[80 * 80];
  for (volatile int k = 0; k < 80 * 80; k++) A[k] = W[k] = k % 29 * 0.37;
  printf("%a\n", kernel(77, 80, A, W));
  for (volatile int k = 0; k < 80; k++) printf("%a\n", A[k * 81]);
}

// CHECK: {{interleaved|register tile}}
