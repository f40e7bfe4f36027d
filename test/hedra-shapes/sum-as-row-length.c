// A row length may be a difference of sizes, as that of a convolution's output is.
// RUN: %compare -passes=hedra -pass-remarks=hedra -- -I%inputs 2>&1 | FileCheck %s

// CHECK: loop nest optimized

#include "sizes.h"

KERNEL(int height, int width, int taps, double *a, double *b, double *c) {
  for (int x = 0; x + taps <= width; x++)
    for (int y = 0; y < height; y++)
      c[y * (width - taps + 1) + x] += a[y * width + x];
}
