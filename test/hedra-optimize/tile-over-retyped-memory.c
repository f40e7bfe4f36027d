// One element holds an `int` and then a `float` within a step of the tile, so no register can stand for it.
// RUN: %compare -passes=hedra '-hedra-prefer=[1x' -pass-remarks=hedra -- -mavx2 2>&1 | FileCheck %s
// REQUIRES: avx2

// CHECK: register tile

#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) void count_then_weigh(long n, void *work, int sums[restrict n]) {
  int(*counts)[n] = work;
  float(*weights)[n] = work;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      sums[i] += counts[j][i];
      weights[j][i] = i - j;
    }
}

int main(void) {
  enum { N = 45 };
  void *work = malloc(N * N * sizeof(int));
  static int sums[N];
  for (int i = 0; i < N * N; i++)
    ((int *)work)[i] = i % 13;
  count_then_weigh(N, work, sums);
  for (int i = 0; i < N; i++)
    printf("%d %g\n", sums[i], ((float *)work)[i * N + 7]);
}
