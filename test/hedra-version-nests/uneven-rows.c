// One row out of step sends the nest to the original.
// RUN: %compare --fallback -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <stdio.h>

void kernel(long n, long m, long **a, long **b) {
  for (long i = 1; i < n; i++)
    for (long j = 0; j < m; j++)
      a[i][j] = a[i - 1][j] * 3 + b[j][i];
}

int main(void) {
  static long memory[200];
  long *a[5], *b[5];
  for (int k = 0; k < 200; k++)
    memory[k] = k % 17;
  for (int k = 0; k < 5; k++) {
    a[k] = memory + k * 7;
    b[k] = memory + 100 + k * 5;
  }
  a[4]++;
  kernel(5, 4, a, b);
  for (int k = 0; k < 200; k++)
    printf("%ld ", memory[k]);
}
