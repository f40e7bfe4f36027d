// Chunks are taken to be full, and the original runs if the last one is not.
// RUN: %compare -hedra-stride-shapes -hedra-boolean-conditions -hedra-unsigned-extrema \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#define SMALLEST 3
#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (unsigned long i = 0; i < (length + m - 1) / m; i++)
    for (unsigned long j = 0; j < __builtin_elementwise_min(length - i * m, (unsigned long)m); j++)
      a[i * m + j] = a[i * m + j] * 3 + i + n;
}
