// A row that is written must not cover the table.
// RUN: %compare --fallback -hedra-row-tables -passes='early-cse<memssa>,polly-codegen'

#include <stdio.h>

void kernel(long n, long step, long **a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += step;
}

int main(void) {
  long memory[8] = {0}, *a[3] = {(long *)(a + 1), memory, memory};
  kernel(2, sizeof(long), a);
  for (int k = 0; k < 8; k++)
    printf("%ld ", memory[k]);
}
