// Each case of the switch makes a call, so it is the flag around the switch that must be off.
// RUN: %compare -passes=hedra -polly-process-unprofitable=false -polly-only-func=kernel -- -I%inputs -mavx2
// REQUIRES: avx2

#include "sizes.h"

volatile int is_smooth, kind = 1;
__attribute__((noinline)) double linear(int k, double x) { return x + k * kind; }
__attribute__((noinline)) double cubic(int k, double x) { return x * kind - k; }

KERNEL(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  int smooth = is_smooth, how = kind;
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++) {
        double factor = a[i][k];
        if (smooth)
          switch (how) {
          case 0: factor = linear(k, factor); break;
          case 1: factor = cubic(k, factor); break;
          default: factor = linear(k, cubic(k, factor));
          }
        c[i][j] += factor * b[k][j];
      }
}
