// The inspection reads no table that the nest would not have read.
// RUN: %compare -hedra-row-tables -passes='early-cse<memssa>,polly-codegen'

#include <stdio.h>

void kernel(long n, long m, long **a, long **b) {
  for (long i = 0; i < n; i++) {
    a[i][0] += i;
    for (long j = 0; j < m; j++)
      a[i][j] += b[j][i];
  }
}

int main(void) {
  long memory[3] = {1, 2, 3}, *a[] = {memory + 2, memory, memory + 1};
  kernel(3, 0, a, 0);
  kernel(0, 3, 0, 0);
  printf("%ld %ld %ld", memory[0], memory[1], memory[2]);
}
