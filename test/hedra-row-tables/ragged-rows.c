// Only the part of a row that is touched counts, so a triangle may be stored without gaps.
// RUN: %compare -passes=hedra

#include <stdio.h>

void kernel(long n, unsigned **l, unsigned **a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j <= i; j++)
      for (long k = 0; k < n; k++)
        l[i][j] += a[i][k] * a[j][k];
}

int main(void) {
  static unsigned memory[2000], *l[29], *a[29];
  for (int k = 0; k < 2000; k++)
    memory[k] = k % 19;
  for (int k = 0; k < 29; k++) {
    l[k] = memory + k * (k + 1) / 2;
    a[k] = memory + 500 + k * 29;
  }
  kernel(29, l, a);
  for (int k = 0; k < 2000; k++)
    printf("%u ", memory[k]);
}
