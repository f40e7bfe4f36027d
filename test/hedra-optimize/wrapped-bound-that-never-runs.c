// The model has a piece in which `first + last` wraps around, and the checks rule it out. It must not bound the tiles.
// RUN: env HEDRA_OPTIONS='-hedra-position=early -polly-process-unprofitable -hedra-prefer=/ -polly-print-ast' \
// RUN:   clang -O3 -fpass-plugin=%plugin %s -o %t | FileCheck %s --implicit-check-not='for {{.*[0-9]{9}.*}}'
// RUN: clang -O0 %s -o %t.plain && %t.plain >%t.expected
// RUN: %t | diff %t.expected -

// CHECK: in function 'widen'
// CHECK: Stmt

#include <stdio.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

__attribute__((noinline)) void widen(unsigned first, unsigned last, unsigned rows, long side, int most[][side],
                                     int band[restrict][side]) {
  for (unsigned row = first; row < first + rows; row++)
    for (long start = 0; start < 33; start++)
      for (unsigned at = first + start; at <= first + MIN(last, (unsigned)(start + 19)); at++)
        most[row - first][at - first] += band[start][at - first];
}

int main(void) {
  static int most[64][64], band[64][64];
  for (int i = 0; i < 64; i++)
    for (int j = 0; j < 64; j++)
      band[i][j] = i * j % 11;
  widen(5, 45, 40, 64, most, band);
  for (int j = 0; j < 64; j++)
    printf("%d\n", most[39][j]);
}
