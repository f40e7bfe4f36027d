// The window's ends are selects and maxima of counters, and need no guard.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs 2>&1 | FileCheck %s
// CHECK: loop nest optimized: {{.*}}register tile

#include "sizes.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

KERNEL(int m, int n, int radius, double *in, double *unused, double *out) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int y = MAX(0, i - radius); y < MIN(m, i + radius + 1); y++)
        for (int x = MAX(0, j - radius); x < MIN(n, j + radius + 1); x++)
          sum += in[y * n + x];
      out[i * n + j] = sum;
    }
}
