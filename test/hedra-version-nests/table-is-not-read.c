// The guard reads no table that the nest would not have read.
// RUN: %compare --fallback -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <stdio.h>

void kernel(long n, long m, long **a, long **b) {
  for (long i = 1; i < n; i++)
    for (long j = 0; j < m; j++)
      a[i][j] = a[i - 1][j] * 3 + b[j][i];
}

int main(void) {
  kernel(5, 0, 0, 0);
  kernel(1, 5, 0, 0);
  puts("done");
}
