// Inline assembly passes on one register, so a count of 128 bits is concealed a word at a time.
// RUN: %compare -passes='hedra-unroll-swaps,simplifycfg,loop-simplify,polly-codegen'
// RUN: FileCheck %s < %t.out.ll

// CHECK-NOT: i128 asm
// CHECK-COUNT-2: call i64 asm
// CHECK-NOT: i128 asm

#include <stdio.h>

void kernel(long n, __int128 steps, long *u, long *v) {
  for (__int128 t = 0; t < steps; t++) {
    for (long i = 1; i < n; i++)
      v[i] = u[i - 1] + 2 * u[i];
    long *w = u;
    u = v;
    v = w;
  }
}

int main(void) {
  long u[5] = {3, 1, 4, 1, 5}, v[5] = {0};
  kernel(5, 7, u, v);
  for (int i = 0; i < 5; i++)
    printf("%ld %ld ", u[i], v[i]);
}
