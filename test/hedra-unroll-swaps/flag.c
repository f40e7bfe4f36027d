// A flag that is turned over in each step.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include <stdio.h>

int kernel(int steps, int side, int n, unsigned buf[2][40]) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n - 1; i++)
      buf[1 - side][i] = buf[side][i - 1] + 3 * buf[side][i + 1];
    side = 1 - side;
  }
  return side;
}

int main(void) {
  static unsigned memory[3][40];
  for (int k = 0; k < 120; k++)
    memory[k / 40][k % 40] = k * k % 23;
  for (int steps = -1; steps < 9; steps++)
    printf("%ld ", (long)kernel(steps, steps / 2 & 1, 40, memory));
  for (int k = 0; k < 120; k++)
    printf("%u ", memory[k / 40][k % 40]);
}
