// Only the inner nest uses `totals`, but it keeps values there from one step to the next. So the copy gets its address.
// RUN: %compare -passes=hedra

#include <stdio.h>

void kernel(int steps, int n, long a[n][16]) {
  long totals[16];
  for (int t = 0; t < steps; t++) {
    for (int j = 0; j < 16; j++)
      for (int i = 0; i < n; i++)
        a[i][j] = totals[j] = (t == 0 && i == 0 ? 0 : totals[j]) + a[i][j] % 5;
    printf("%ld ", a[n - 1][t]);
  }
}

int main(void) {
  static long a[40][16];
  for (int k = 0; k < 640; k++)
    a[k / 16][k % 16] = k;
  kernel(4, 40, a);
}
