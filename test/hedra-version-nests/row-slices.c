// The checks of `&a[i * m..(i + 1) * m]` and of an index into it pass, and its length is `m`.
// RUN: %compare -hedra-stride-shapes -hedra-boolean-conditions -hedra-unsigned-extrema \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#define SMALLEST 3
#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 0; i < n; i++) {
    unsigned long begin = i * m, end = (i + 1) * m;
    REQUIRE(begin <= end && end <= length);
    for (unsigned long j = 0; j < end - begin; j++)
      a[begin + j] = a[begin + j] * 3 + i;
  }
}
