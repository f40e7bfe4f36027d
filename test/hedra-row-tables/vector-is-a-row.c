// An ordinary array that is written must not lie in a row.
// RUN: %compare -hedra-row-tables -passes='early-cse<memssa>,polly-codegen' -- -DY=other
// RUN: %compare --fallback -hedra-row-tables -passes='early-cse<memssa>,polly-codegen' -- -DY=memory[2]

#include <stdio.h>

void kernel(long n, long **a, long *y) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      y[j] += a[i][j];
}

int main(void) {
  long memory[3][3] = {1, 2, 3, 4, 5, 6, 7, 8, 9}, other[3] = {0}, *a[] = {memory[1], memory[2], memory[0]};
  kernel(3, a, Y);
  printf("%ld %ld %ld", Y[0], Y[1], Y[2]);
}
