// Neither the generated loops nor the original ones are taken again in the caller.
// RUN: %compare -O3 -hedra-position=early -hedra-bisect-limit=9 -polly-ignore-func=main 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=BISECT
// RUN: not grep '@callee(' %t.out.ll
// CHECK: BISECT: transforming SCoP (1) {{.*}} in callee

#include <stdio.h>

double a[40][40], b[40][40];

static void callee(long n) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      a[i][j] += b[i][j];
}

__attribute__((noinline)) void caller(long n) { callee(n); }

int main(int argc, char **argv) {
  b[38][17] = 5;
  caller(39 + argc);
  printf("%g\n", a[38][17]);
}
