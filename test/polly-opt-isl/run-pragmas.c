// An unrolled loop with a remainder, inside a distributed one.
// RUN: %compare -passes=polly-opt-isl,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  #pragma clang loop distribute(enable)
  for (long i = 0; i < n; i++) {
    a[i][0] = i;
  #pragma clang loop unroll_count(4)
    for (long j = 1; j < n; j++)
      b[i][j] = b[i][j - 1] + a[i][0];
  }
}

#include "../Inputs/two-squares.h"
