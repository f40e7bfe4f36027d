// Full and partial strips, moved inside a loop that carries a dependence.
// RUN: %compare -polly-vectorizer=stripmine -passes=polly-opt-isl,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 1; j < n; j++)
      a[i][j] = a[i][j - 1] * 0.5 + b[j][i];
}

#include "../Inputs/two-squares.h"
