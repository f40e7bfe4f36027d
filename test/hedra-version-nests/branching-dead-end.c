// What unswitching leaves of a failing iteration is a side exit too, though it has checks of its own.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -- -I%inputs

#include "checked.h"

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 0; i < n; i++) {
    if (i + m >= length) {
      a[0] = i;
      REQUIRE(i < 2);
      a[1] = i;
      longjmp(failed, 1);
    }
    for (long j = 0; j < m; j++)
      UPDATE(i + j, i);
  }
}
