// The new code and the untouched copy each have their own `line`, which is no result of the nest.
// RUN: %compare -passes=hedra -hedra-verify-runtime

#include <stdio.h>

void kernel(int n, long a[n][32]) {
  for (int i = 0; i < n; i++) {
    long line[32];
    for (int j = 0; j < 32; j++)
      line[j] = a[i][j] + i;
    for (int j = 0; j < 32; j++)
      a[i][j] = line[31 - j];
  }
}

int main(void) {
  static long a[20][32];
  kernel(20, a);
  printf("%ld\n", a[19][3]);
}
