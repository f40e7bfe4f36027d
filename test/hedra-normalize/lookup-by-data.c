// A weight comes from a table, by the difference of two pixels. The lanes that skip it load nothing.
// RUN: %compare -passes=hedra -hedra-prefer=1x8 -pass-remarks=hedra -- -I%inputs -mavx2 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: loop nest optimized: 1x8 register tile vectorized

#define ELEMENT unsigned char
#include "sizes.h"

KERNEL(int m, int n, int p, unsigned char *out, const unsigned char *in, const unsigned char *weights) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      float sum = 0;
      for (int k = 0; k < p; k++) {
        int difference = in[(y + k) * n + x] - in[y * n + x];
        if (difference > -20)
          sum += weights[__builtin_abs(difference)] * 0.01f;
      }
      out[y * n + x] = sum;
    }
}
