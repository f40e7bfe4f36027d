// The nest has a loop of its own for unit steps. That says nothing of the layouts for which it takes the other loop.
// RUN: %compare -passes=hedra -- -DSTRIDES=7,1,1,7
// RUN: %compare -passes=hedra -- -DSTRIDES=1,7,7,1
// RUN: %compare --fallback -passes=hedra -- -DSTRIDES=14,2,14,2

#include <stdio.h>

void kernel(long n, long to_row, long to_step, long from_row, long from_step, double *to, const double *from) {
  for (long i = 0; i < n; i++)
    if (to_step == 1 && from_step == 1)
      for (long j = 0; j < n; j++)
        to[i * to_row + j] += from[i * from_row + j];
    else
      for (long j = 0; j < n; j++)
        to[i * to_row + j * to_step] += from[i * from_row + j * from_step];
}

int main(void) {
  static double to[100], from[100];
  for (int k = 0; k < 100; k++)
    from[k] = k;
  kernel(6, STRIDES, to, from);
  for (int k = 0; k < 100; k++)
    printf("%g ", to[k]);
}
