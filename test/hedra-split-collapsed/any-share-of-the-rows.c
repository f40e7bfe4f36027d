// A thread's share may start and end within a row, lie inside one row, or be empty. The length of a row may be negative.
// RUN: %compare -passes=hedra -stats 2>&1 | FileCheck %s
// RUN: %compare -passes='loop(loop-rotate),hedra' -stats 2>&1 | FileCheck %s
// CHECK: 1 hedra-split-collapsed

#include <stdio.h>

void kernel(int first, int end, int n, long (*a)[64], long *flat) {
  for (int x = first; x < end; x++) {
    int row = x / n, column = x % n;
    a[row + 100][column + 32] += 3 * row + column + flat[x]++;
  }
}

int main(void) {
  static long a[200][64], flat[128];
  for (int n = -3; n < 20; n += 2)
    for (int first = -4; first < 25; first += 3)
      for (int end = first - 1; end < 90; end += 7)
        kernel(first, end, n, a, flat + 32);
  for (int k = 0; k < 200 * 64; k++)
    printf("%ld %ld ", a[k / 64][k % 64], flat[k % 128]);
}
