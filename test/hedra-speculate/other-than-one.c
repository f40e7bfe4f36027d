// A routine that has a nest for the step 1 gets to its other nest only with other steps.
// RUN: %compare -passes=hedra

#include <stdio.h>

void kernel(long n, long step, long other_step, const long *a, long *restrict y) {
  if (step == 1 && other_step == 1) {
    puts("contiguous");
    return;
  }
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      y[i * step] += a[j * other_step];
}

int main(void) {
  long a[] = {3, 1, 4, 1, 5, 9, 2, 6, 5}, y[10] = {0};
  kernel(3, 2, 3, a, y);
  for (int k = 0; k < 10; k++)
    printf("%ld ", y[k]);
}
