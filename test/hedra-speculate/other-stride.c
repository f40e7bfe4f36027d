// Any other stride takes the original.
// RUN: %compare --fallback -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-speculate,instsimplify,simplifycfg,adce,loop-simplify,polly-codegen'

#include <stdio.h>

void kernel(long n, long stride, long *out, long *in) {
  for (long x = 0; x < n; x++)
    for (long k = 0; k < 3; k++)
      if (x * stride + k < n)
        out[x] += in[x * stride + k] * k;
}

int main(void) {
  long out[8] = {0}, in[8] = {3, 1, 4, 1, 5, 9, 2, 6};
  kernel(8, 2, out, in);
  for (int k = 0; k < 8; k++)
    printf("%ld ", out[k]);
}
