// A nest that gains whatever the flag is keeps a copy of its own.
// RUN: %compare -passes=hedra

#include <stdio.h>

void kernel(long steps, long n, int prints, double *a) {
  for (long t = 0; t < steps; t++) {
    for (long j = 0; j < n; j++)
      for (long i = 0; i < n; i++)
        a[i * n + j] += i - 2 * j;
    if (prints)
      printf("%g ", a[1]);
  }
}

int main(void) {
  double a[16] = {0};
  kernel(3, 4, 1, a);
}
