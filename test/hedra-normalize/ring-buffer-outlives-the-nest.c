// The program's own ring gets its last values, and a row too short to fill it runs as written.
// RUN: %compare -passes=hedra -- -I%inputs
// RUN: %polly %t.in.ll -passes='hedra(scop(hedra-normalize,print<hedra-model>))' -disable-output 2>&1 | FileCheck %s
// CHECK: _last
// CHECK: MemRef_ring_expanded[i0, -2 + i1]

#include "sizes.h"

KERNEL(int m, int n, int p, double a[restrict][n + 4], double *restrict ring) {
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      ring[j % 3] = a[i][j] + a[i][j + 4];
      if (j >= 2)
        a[i][j] = ring[(j - 2) % 3];
    }
  }
}
