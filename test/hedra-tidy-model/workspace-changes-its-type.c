// Allocated memory may be used again with another type, so arrays of different types are compared too.
// RUN: %compare -passes=hedra -- -DSECOND='malloc(4 * n * n)'
// RUN: %compare --fallback -passes=hedra -- -DSECOND=first
// RUN: %compare --fallback -passes='polly<no-default-opts;opt-isl>' -polly-process-unprofitable -- -DSECOND=first

#include <stdio.h>
#include <stdlib.h>

void kernel(long n, double *restrict out, float *reals, int *wholes) {
  for (long t = 0; t < n; t++) {
    for (long i = 0; i < n; i++)
      for (long j = 0; j < n; j++)
        reals[i * n + j] = i - j + t;
    for (long i = 0; i < n; i++)
      for (long j = 0; j < n; j++)
        out[j * n + i] = reals[i * n + j];
    for (long i = 0; i < n; i++)
      for (long j = 0; j < n; j++)
        wholes[j * n + i] = i + 2 * j;
  }
}

int main(void) {
  long n = 6;
  double out[36];
  void *first = malloc(4 * n * n);
  int *second = SECOND;
  kernel(n, out, first, second);
  for (int k = 0; k < 36; k++)
    printf("%g %d ", out[k], second[k]);
}
