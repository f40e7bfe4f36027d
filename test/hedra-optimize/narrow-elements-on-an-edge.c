// Bytes have no masked loads and stores before AVX-512, so partial vectors go through a loop over their lanes.
// RUN: %compare -passes=hedra -hedra-prefer=x16] -pass-remarks=hedra -- -I%inputs -mavx2 2>&1 | FileCheck %s
// RUN: not grep 'llvm.masked.*i8' %t.out.ll
// RUN: %compare -passes=hedra -hedra-prefer=x16] -pass-remarks=hedra -- -I%inputs -mavx2 -DBACKWARD 2>&1 | FileCheck %s
// RUN: %ir -I%inputs -march=skylake-avx512 | %polly -passes=hedra -hedra-prefer=x16] -S | grep 'llvm.masked.load.*i8'
// REQUIRES: avx2
// CHECK: register tile vectorized

#define ELEMENT unsigned char
#include "sizes.h"

#ifdef BACKWARD
#define COLUMN (n - 1 - x)
#else
#define COLUMN x
#endif

KERNEL(int m, int n, int p, unsigned char out[m][n], unsigned char in[][n], unsigned char *weights) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      int sum = 0;
      for (int k = 0; k < p; k++)
        sum += in[y + k][COLUMN] * weights[k];
      out[y][COLUMN] = sum >> 7;
    }
}
