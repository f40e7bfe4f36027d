// isl moves the copy of the last sum behind the loop, where it would read the first thread's temporary.
// RUN: %compare -O3 -hedra-position=late -hedra-parallel -polly-num-threads=4 -hedra-parallel-threshold=0 \
// RUN:   -polly-scheduling=static -- -mavx2 -l:libgomp.so.1
// RUN: not grep GOMP_parallel %t.out.ll
// REQUIRES: avx2

#include <stdio.h>

__attribute__((noinline)) void kernel(unsigned long n, unsigned long **rows, unsigned long *last) {
  unsigned long hash = 1;
  for (unsigned long i = 0; i < n; i++) {
    hash = 3;
    for (unsigned long j = 0; j < n; j++)
      hash = hash * 7 + rows[i][j];
  }
  *last = hash;
}

int main(void) {
  static unsigned long cells[99][99], *rows[99], last;
  for (volatile int i = 0; i < 99; i++)
    rows[i] = cells[i], cells[i][i] = i;
  for (volatile int n = 60; n < 99; n += 5)
    kernel(n, rows, &last), printf("%lu\n", last);
}
