// The loop may test after its body.
// RUN: %compare -passes=hedra
// RUN: FileCheck %s < %t.out.ll

// CHECK: hedra.rounds

#include <stdio.h>

int kernel(int steps, int n, unsigned *u, unsigned *v) {
  int t = 0;
  do {
    for (int i = 1; i < n - 1; i++)
      v[i] = u[i - 1] + 3 * u[i + 1];
    unsigned *old = u;
    u = v;
    v = old;
  } while (++t < steps);
  return t;
}

int main(void) {
  static unsigned memory[3][40];
  for (int k = 0; k < 120; k++)
    memory[k / 40][k % 40] = k * k % 23;
  for (int steps = -1; steps < 9; steps++)
    printf("%ld ", (long)kernel(steps, 40, memory[0], memory[1]));
  for (int k = 0; k < 120; k++)
    printf("%u ", memory[k / 40][k % 40]);
}
