// An index that advances by a parameter is taken to advance by one.
// RUN: %compare -passes=hedra -stats -- -DSTEP=1 2>&1 | FileCheck %s
// RUN: %compare --fallback -passes=hedra -- -DSTEP=-2

// CHECK: 1 hedra-speculate{{ +}}- Number of values speculated

#include <stdio.h>

void kernel(int n, int first, int step, const long *a, long *restrict y) {
  for (int j = 0; j < n; j++)
    for (int i = 0, at = first; i < n; i++, at += step)
      y[at] += a[j * n + i];
}

int main(void) {
  long a[] = {3, 1, 4, 1, 5, 9, 2, 6, 5}, y[10] = {0};
  kernel(3, 5, STEP, a, y);
  for (int k = 0; k < 10; k++)
    printf("%ld ", y[k]);
}
