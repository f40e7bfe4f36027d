// A loop over all elements does not stay in one row, so it is left out of the SCoP whose check it would fail.
// RUN: %compare -O3

#include <stdio.h>

void kernel(int n, int m, double *a, double *sums) {
  for (int k = 0; k < n * m; k++) a[k] = k % 5;
  for (int j = 0; j < m; j++)
    for (int i = 0; i < n; i++) sums[j] += a[i * m + j];
}

int main(void) {
  void (*volatile opaque)(int, int, double *, double *) = kernel;
  static double a[40 * 50], sums[50];
  opaque(40, 50, a, sums);
  for (int k = 0; k < 50; k++) printf("%a ", sums[k]);
}
