// The flat schedule runs everything in the old order.
// RUN: %compare -passes=polly-flatten-schedule,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    a[i][0] = b[i][1];
    for (long j = 1; j < 4; j++)
      a[i][j] += a[i][j - 1];
  }
  for (long i = 0; i < n; i++)
    b[i][0] = a[n - 1 - i][3];
}

#include "../Inputs/two-squares.h"
