// A bound may be an outer counter.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 1; i <= n; i++)
    for (long j = 0; j < i; j++)
      UPDATE(i * m + j, i - j);
}
