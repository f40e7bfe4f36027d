// The source runs down the columns, and the tile across them. The sums' temporary is transposed to match.
// RUN: %compare -passes=hedra -hedra-prefer='[3x16] { S0; k S1; S2 }' -pass-remarks=hedra -- -I%inputs -mavx2 2>&1 \
// RUN:   | FileCheck %s
// RUN: not grep 'polly.element.* load i32' %t.out.ll
// REQUIRES: avx2
// CHECK: register tile vectorized

#define ELEMENT short
#include "sizes.h"

KERNEL(int m, int n, int p, short out[m][n], short in[][n], short *weights) {
  for (int x = 0; x < n; x++)
    for (int y = 0; y < m; y++) {
      int sum = 0;
      for (int k = 0; k < 8; k++)
        sum += in[y + k][x] * weights[k];
      out[y][x] = sum >> 3;
    }
}
