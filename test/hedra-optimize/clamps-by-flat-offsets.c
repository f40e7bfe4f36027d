// Each neighbour is the centre itself on a face, or one stride away.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: hedra-opt -passes=hedra -hedra-print-cost -disable-output %t.in.ll | FileCheck %s
// REQUIRES: avx2, fma

#define ELEMENT float
#include "sizes.h"

KERNEL(int nx, int ny, int layers, float *u, float *v, float *unused) {
  int nz = layers % 5;
  for (int z = 0; z < nz; z++)
    for (int y = 0; y < ny; y++)
      for (int x = 0; x < nx; x++) {
        int at = x + y * nx + z * nx * ny;
        int west = x == 0 ? at : at - 1, east = x == nx - 1 ? at : at + 1;
        int north = y == 0 ? at : at - nx, south = y == ny - 1 ? at : at + nx;
        int below = z == 0 ? at : at - nx * ny, above = z == nz - 1 ? at : at + nx * ny;
        v[at] = u[west] + 2 * u[east] + 3 * u[north] + 4 * u[south] + 5 * u[below] + 6 * u[above];
      }
}

// CHECK: border5
