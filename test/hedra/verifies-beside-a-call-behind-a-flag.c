// The copy that the generated code is compared with lacks the call too, and must not keep a way out to it.
// RUN: %compare -passes=hedra -hedra-verify-runtime -pass-remarks-missed=hedra 2>&1 | not grep 'internal error'

#include <stdio.h>

__attribute__((noinline)) void kernel(long n, int verbose, double *restrict c, const double *restrict a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++) {
        c[i * n + j] += a[i * n + k] * a[k * n + j];
        if (verbose) printf("%a\n", c[i * n + j]);
      }
}

int main(void) {
  static double a[20 * 20], c[20 * 20];
  for (volatile int k = 0; k < 20 * 20; k++) a[k] = k % 7;
  kernel(20, 0, c, a);
  kernel(2, 1, c, a);
  for (volatile int k = 0; k < 20 * 20; k += 7) printf("%a\n", c[k]);
}
