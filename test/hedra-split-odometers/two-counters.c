// One loop whose counters carry into one another becomes a nest.
// RUN: %compare -passes=hedra -stats 2>&1 | FileCheck %s

// CHECK: 1 hedra-split-odometers{{ +}}- Number of loops with several counters taken apart

#include <stdio.h>

void kernel(long m, long n, const long *a, long *restrict c) {
  long i = 0, j = 0;
  do {
    for (long k = 0; k < n; k++)
      c[i * n + j] += a[i * n + k] * a[k * n + j];
    if (++j == n) {
      j = 0;
      if (++i == m)
        return;
    }
  } while (1);
}

int main(void) {
  long a[] = {3, 1, 4, 1, 5, 9, 2, 6, 5}, c[9] = {0};
  kernel(2, 3, a, c);
  kernel(1, 1, a, c);
  for (int k = 0; k < 9; k++)
    printf("%ld ", c[k]);
}
