// A loop over chunks that uses its position before it tests what is left sees the end of the short last chunk.
// RUN: %compare -passes='hedra-count-iterations,polly-codegen'

#include <stdio.h>

void kernel(long n, unsigned long total, unsigned long size, unsigned long *bounds, long *a) {
  for (long t = 0; t < n; t++) {
    for (long i = 0; i < n; i++)
      a[i] += t;
    unsigned long position = 0, left = total, before;
    do {
      *bounds++ = position;
      before = left;
      unsigned long chunk = left < size ? left : size;
      position += chunk;
      left -= chunk;
    } while (before != 0);
  }
}

int main(void) {
  unsigned long bounds[16] = {0};
  long a[2] = {0};
  kernel(2, 10, 4, bounds, a);
  for (int k = 0; k < 8; k++)
    printf("%lu ", bounds[k]);
}
