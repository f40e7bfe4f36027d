// Columns may be negative, as long as the rows do not reach into one another.
// RUN: %compare -passes=hedra -- -DPITCH=9
// RUN: %compare --fallback -passes=hedra -- -DPITCH=8

#include <stdio.h>

void kernel(long n, long radius, long pitch, long *a) {
  for (long x = 0; x < n; x++)
    for (long y = 1; y < n; y++)
      for (long k = -radius; k <= radius; k++)
        a[y * pitch + x] += k * a[(y - 1) * pitch + x + k];
}

int main(void) {
  long a[64];
  for (int k = 0; k < 64; k++)
    a[k] = k * k % 17;
  kernel(5, 2, PITCH, a + 2);
  for (int k = 0; k < 64; k++)
    printf("%ld ", a[k]);
}
