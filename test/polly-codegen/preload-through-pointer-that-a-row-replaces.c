// A row of a table lies over the dangling pointer, and is written first.
// RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -hedra-row-tables \
// RUN:   -- -fno-strict-aliasing -DSTALE=8 -DROW=pointers
// RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting -hedra-row-tables \
// RUN:   -- -fno-strict-aliasing -DSTALE='&three' -DROW=B
#include "Inputs/arrays.h"
long A[2][4], B[4], C[4], three = 3;
void kernel(long n, long value, long **rows, long **factor) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 4; j++) {
      rows[i][j] = value;
      A[i][j] = **factor * j;
    }
}
int main() {
  long *pointers[4] = {(long *)STALE}, *rows[] = {(long *)ROW, C};
  kernel(2, (long)&three, rows, pointers);
  SHOW(A);
}
