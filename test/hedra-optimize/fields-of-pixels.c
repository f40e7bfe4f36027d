// One wider load fetches a field of neighbouring structs.
// RUN: %compare -passes=hedra -hedra-prefer=[1x8] -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s < %t.out.ll
// REQUIRES: avx2, fma

#define ELEMENT unsigned char
#include "sizes.h"

typedef struct {
  unsigned char red, green, blue;
} Pixel;

KERNEL(int m, int n, int p, Pixel a[m][n], unsigned char *b, int *c) {
  for (int x = 0; x < n; x++)
    for (int y = 0; y < m; y++)
      c[x] = (c[x] >> 1) + a[y][x].green * b[y];
}

// CHECK: load <22 x i8>
