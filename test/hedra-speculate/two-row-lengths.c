// An array that is walked with two lengths of rows is taken to have one. If they differ, the original runs.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-speculate,instsimplify,simplifycfg,adce,loop-simplify,polly-codegen' -- -DOTHER=5
// RUN: %compare --fallback -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-speculate,instsimplify,simplifycfg,adce,loop-simplify,polly-codegen' -- -DOTHER=6

#include <stdio.h>

void kernel(long n, long width, long other_width, long *a) {
  for (long i = 1; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i * width + j] += 3 * a[(i - 1) * other_width + j] + j;
}

int main(void) {
  long a[30] = {0};
  kernel(5, 5, OTHER, a);
  for (int k = 0; k < 30; k++)
    printf("%ld ", a[k]);
}
