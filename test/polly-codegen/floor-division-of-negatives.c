// Tile bounds round down where the dividend is negative, by a power of two or not.
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=7
#include "Inputs/arrays.h"
int A[64][64];
void kernel(int low, int high) {
  for (int i = low; i < high; i++)
    for (int j = low; j < high; j++)
      A[i + 32][j + 32] += i - j + 1;
}
int main() {
  for (volatile int low = -30; low < 10; low += 3)
    kernel(low, low / 2 + 3);
  SHOW(A);
}
