// A check under a condition need pass only where that holds.
// RUN: %compare -hedra-stride-shapes -hedra-boolean-conditions -hedra-unsigned-extrema \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#define SMALLEST 3
#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long y = 0; y < n; y++)
    for (long dy = -1; dy <= 1; dy++)
      if (y + dy >= 0 && y + dy < n)
        for (long x = 0; x < m; x++)
          UPDATE((y + dy) * m + x, y);
}
