// As Rust's `step_by(2)`, which counts down the number of items.
// RUN: %compare -hedra-stride-shapes -hedra-boolean-conditions -hedra-unsigned-extrema \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#define SMALLEST 3
#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (unsigned long i = 0; i < n; i++) {
    unsigned long j = 1 + (i & 1), span = __builtin_elementwise_sub_sat((unsigned long)m, j);
    for (unsigned long left = span - (span >> 1); left != 0; left--, j += 2)
      UPDATE(i * m + j, i);
  }
}
