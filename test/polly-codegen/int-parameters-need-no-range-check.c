// With 32-bit parameters every bound provably fits 64 bits, even at their limits.
// RUN: %compare -passes=polly-opt-isl,polly-codegen
// RUN: FileCheck %s --implicit-check-not=polly.fits --implicit-check-not=' i128' < %t.out.ll
// CHECK: polly.start:
#include "Inputs/arrays.h"
int A[40][40];
void kernel(int start, int end) {
  for (int i = start; i < end; i++)
    for (int j = 0; j < 40; j++)
      A[j][i - start] = i - j;
}
int main() {
  kernel(2147483647 - 40, 2147483647);
  SHOW(A);
}
