// With every length around the one that is needed, the nest fails or not, and leaves the same memory.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      UPDATE(i * m + j, i - j);
}
