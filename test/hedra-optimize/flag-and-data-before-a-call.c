// A flag switches the call off, although one branch tests it together with data.
// RUN: %compare -passes=hedra -polly-process-unprofitable=false -- -I%inputs -mavx2 -mfma -ffp-contract=on -DFLAG=0
// RUN: %compare --fallback -passes=hedra -polly-process-unprofitable=false -- -I%inputs -mavx2 -mfma -ffp-contract=on -DFLAG=1
// REQUIRES: avx2, fma

#include "sizes.h"

static volatile int flag = FLAG;

KERNEL(int m, int n, int p, double a[m][n], double *x, double *y) {
  int trace = flag;
  for (int i = 0; i < m; i++) {
    double sum = 0;
    for (int j = 0; j < n; j++)
      sum += a[i][j] * x[j];
    y[i] = sum;
    if ((trace != 0) & (sum > 10))
      printf("%d\n", i);
  }
}
