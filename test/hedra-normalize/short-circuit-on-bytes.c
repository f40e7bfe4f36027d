// The tests stop at the first neighbour that fails. All rows but the last are read anyway, so vectors may load them.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 
// RUN: hedra-opt -passes=hedra -pass-remarks=hedra -disable-output %t.in.ll 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: loop nest optimized: {{.*}}vectorized along

#define ELEMENT unsigned char
#include "sizes.h"

KERNEL(int m, int n, int p, unsigned char *out, const unsigned char *in) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      unsigned char value = in[y * n + x];
      if (value > p && in[(y + 1) * n + x] > value && in[(y + 2) * n + x] > 9)
        value = (in[(y + 1) * n + x] + in[(y + 2) * n + x]) / 2;
      out[y * n + x] = value;
    }
}
