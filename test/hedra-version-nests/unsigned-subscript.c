// Unsigned subscripts that stay small take the new code; those that wrap take the original.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <stdio.h>

void kernel(unsigned n, unsigned stride, unsigned first, long *a) {
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++)
      a[first + i * stride + j] += i * 7 + j;
}

int main(void) {
  static long a[64];
  kernel(4, 8, 0, a);
  kernel(4, -8, 24, a);
  for (int k = 0; k < 64; k++)
    printf("%ld ", a[k]);
}
