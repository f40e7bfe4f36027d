// A ring buffer delays the results of a filter in place. Each column has one, so vectors can go across.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 
// RUN: hedra-opt -passes=hedra -pass-remarks=hedra -disable-output %t.in.ll 2>&1 | FileCheck %s
// REQUIRES: avx2
// CHECK: loop nest optimized

#define ELEMENT unsigned char
#include "sizes.h"

KERNEL(int m, int n, int limit, unsigned char *image) {
  for (int x = 0; x < n; x++) {
    unsigned char ring[16];
    int sum = 0;
    for (int y = 0; y < m; y++) {
      sum += image[(y + 9) * n + x] - image[y * n + x];
      ring[y & 15] = image[(y + 8) * n + x];
      if (sum < limit)
        ring[y & 15] = sum + image[y * n + x];
      if (y >= 8)
        image[(y - 8) * n + x] = ring[(y - 8) & 15];
    }
  }
}
