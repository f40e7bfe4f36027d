// A `main` for tests that define this kernel: it runs it at several sizes and prints all three arrays.
#include <stdio.h>

void kernel(long n, double *restrict A, double *restrict B, double *restrict C);

int main(void) {
  static double arrays[3][160];
  for (volatile long n = 0; n <= 12; n = 2 * n + 1) {
    for (volatile int k = 0; k < 3 * 160; k++) arrays[k % 3][k / 3] = k * 37 % 23 - 7.25;
    kernel(n, arrays[0], arrays[1], arrays[2]);
    for (volatile int k = 0; k < 3 * 160; k++) printf("%a\n", arrays[k % 3][k / 3]);
  }
}
