// A stride that a condition depends on is taken to be one. Any other stride takes the original.
// DEFINE: %{flags} = -hedra-stride-shapes \
// DEFINE:   -passes='early-cse<memssa>,hedra-speculate,instsimplify,simplifycfg,adce,loop-simplify,polly-codegen'
// RUN: %compare %{flags} -- -DSTRIDE=1
// RUN: %compare --fallback %{flags} -- -DSTRIDE=2

#include <stdio.h>

void kernel(long n, long stride, long *out, long *in) {
  for (long x = 0; x < n; x++)
    for (long k = 0; k < 3; k++)
      if (x * stride + k < n)
        out[x] += in[x * stride + k] * k;
}

int main(void) {
  long out[8] = {0}, in[8] = {3, 1, 4, 1, 5, 9, 2, 6};
  kernel(8, STRIDE, out, in);
  for (int k = 0; k < 8; k++)
    printf("%ld ", out[k]);
}
