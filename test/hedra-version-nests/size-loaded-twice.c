// Two loads of one row length would give the array two shapes. The guard loads it once, if the nest is sure to.
// RUN: %compare -passes=hedra -pass-remarks=hedra 2>&1 | FileCheck %s

// CHECK: loop nest optimized

#include <stdio.h>

struct grid {
  long pitch;
  double *cells;
};

void kernel(long steps, long n, const struct grid *grid) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < n; i++)
      for (long j = 0; j < n; j++)
        grid->cells[i * grid->pitch + j] += t;
    for (long i = 1; i < n; i++)
      for (long j = 0; j < n; j++)
        grid->cells[(i - 1) * grid->pitch + j] -= 0.5 * j;
  }
}

int main(void) {
  static double cells[64];
  kernel(0, 5, 0);
  kernel(3, 1, 0);
  kernel(3, 6, &(struct grid){8, cells});
  for (int k = 0; k < 64; k++)
    printf("%g ", cells[k]);
}
