// The work on a function grows with its nests, and no faster: neighbours are merged only up to a size, and a model is
// built again only if a lowering has touched its code. Analyses are computed once for each round.
// RUN: %compare -passes='hedra(polly-prepare,polly-codegen)' -polly-only-func=kernel -stats -- -I%inputs 2>&1 \
// RUN:   | FileCheck %s
// CHECK: 2 hedra - Number of SCoPs built again
// CHECK-NOT: lost
// CHECK: 20 polly-codegen - Number of successfully generated SCoPs

#include "repeat.h"
#include <stdio.h>

unsigned long a[100];

#define STEP                                                                                                           \
  for (long i = 0; i < n; i++)                                                                                         \
    sum += a[i] += sum ^ i;

unsigned long kernel(long n) {
  unsigned long sum = 0;
  TIMES16(STEP printf("%lu\n", sum);)
  TIMES64(STEP)
  return sum;
}

int main(void) { printf("%lu\n", kernel(100)); }
