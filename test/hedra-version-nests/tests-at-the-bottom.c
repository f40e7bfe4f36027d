// A rotated loop that tests `!=` has an iteration, since a branch before it says so.
// RUN: %compare -hedra-stride-shapes -hedra-boolean-conditions -hedra-unsigned-extrema \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#define SMALLEST 3
#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 0; i < n; i++)
    if (i != 0) {
      long j = 0;
      do
        UPDATE((i - 1) * m + j, i);
      while (++j != i);
    }
}
