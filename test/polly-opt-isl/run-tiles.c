// Tiles of three levels, with sizes that divide nothing.
// RUN: %compare -polly-tile-sizes=13,11 -polly-2nd-level-tiling -polly-2nd-level-tile-sizes=5,4 -polly-register-tiling -passes=polly-opt-isl,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 1; i < n; i++)
    for (long j = 1; j < n; j++)
      a[i][j] = a[i - 1][j] + a[i][j - 1];
}

#include "../Inputs/two-squares.h"
