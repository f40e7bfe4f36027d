// Counters may fall, and a subscript below zero fails.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = n - 1; i >= 0; i--)
    for (long j = m; j > 0; j -= 2)
      UPDATE((i - n % 2) * m + j - 1, i - j);
}
