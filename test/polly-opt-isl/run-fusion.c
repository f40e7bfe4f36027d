// Nests that are fused in their outer loop only.
// RUN: %compare -polly-reschedule=false -polly-loopfusion-greedy -polly-postopts=false -passes=polly-opt-isl,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = i + j;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      b[i][j] = a[i][n - 1 - j];
}

#include "../Inputs/two-squares.h"
