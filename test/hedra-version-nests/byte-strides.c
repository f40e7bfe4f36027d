// Byte strides, as in Fortran's descriptors, are sizes if each is a multiple of the one before. Other strides take
// the original.
// DEFINE: %{flags} = -hedra-stride-shapes \
// DEFINE:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'
// RUN: %compare %{flags} -- -DPLANE=128
// RUN: %compare --fallback %{flags} -- -DPLANE=136

#include <stdio.h>

void kernel(long n, const long *byte_strides, double *a) {
  long row = byte_strides[0], plane = byte_strides[1];
  for (long k = 0; k < n; k++)
    for (long j = 0; j < n; j++)
      for (long i = 0; i < n; i++)
        (a + ((j * row + k * plane) >> 3))[i] += i + 3 * j + 9 * k;
}

int main(void) {
  static double a[100];
  kernel(3, (long[]){32, PLANE}, a);
  for (int k = 0; k < 100; k++)
    printf("%g ", a[k]);
}
