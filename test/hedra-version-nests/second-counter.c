// A counter that the loop does not test is bounded by the one that it does.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 0; i < n; i++)
    for (long left = m, j = 1; left > 0; left--, j += 2)
      UPDATE(i * 2 * m + j, i - j);
}
