// Nests whose values stay inside them are versioned together, and the others one at a time.
// RUN: %compare -passes='hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen' -polly-only-func=kernel \
// RUN:   -debug-pass-manager -stats -- -I%inputs > %t.log 2>&1
// RUN: FileCheck %s < %t.log
// RUN: grep 'Running analysis: ScalarEvolutionAnalysis on kernel' %t.log | count 4
// CHECK: 33 hedra-version-nests - Number of nests versioned

#include "repeat.h"
#include <stdio.h>
#include <stdlib.h>

unsigned long a[100];

static void fail(void) __attribute__((noreturn));

#define NEST(STATEMENT)                                                                                                \
  for (long i = 0; i < n; i++)                                                                                         \
    for (long j = 0; j < n; j++) {                                                                                     \
      if (j * 10 + i >= length)                                                                                        \
        fail();                                                                                                        \
      STATEMENT;                                                                                                       \
    }

void kernel(long n, long length) {
  unsigned long own = 0;
  TIMES16(NEST(a[j * 10 + i] = 3 * a[j * 10 + i] + i))
  NEST(own += a[j * 10 + i])
  TIMES16(NEST(a[j * 10 + i] += own))
}

static void fail(void) {
  for (int i = 0; i < 100; i++)
    printf("%lu\n", a[i]);
  exit(0);
}

int main(void) {
  kernel(10, 100);
  kernel(10, 95);
}
