// The two branches never run at the same parameters. isl must not take their distance for 0 when it shifts strides.
// RUN: %compare '-passes=scop(polly-flatten-schedule,polly-codegen)' -polly-use-llvm-names=false -- -I%inputs

#include "sizes.h"

KERNEL(int m, int n, int p, double *restrict a, double *restrict b, double *restrict c) {
  for (int i = 0; i < n; i++) {
    a[i] = b[i] + 1;
    if (p > 8)
      b[i] = a[i] * 2;
    else
      c[i] = a[i] * 3;
    a[i] = b[i] - c[i];
  }
}
