// The rows are a guess. The same elements change whatever the length, also where the arrays overlap.
// RUN: %compare -O3

#include <stdio.h>

void kernel(int steps, int n, int m, int length, double *a, double *b) {
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n; i++)
      for (int j = 0; j < m; j++) b[i * m + j] = 0.5 * a[(i - 1) * m + j] + j;
    for (int k = 0; k < length; k++) a[k] = 0.25 * a[k] + b[k];
  }
}

int main(void) {
  void (*volatile opaque)(int, int, int, int, double *, double *) = kernel;
  static double cells[200];
  for (int n = -1; n < 6; n++)
    for (int m = -1; m < 6; m++)
      for (int extra = -2; extra < 3; extra++)
        for (int apart = 1; apart < 100; apart += 98) {
          for (int k = 0; k < 200; k++) cells[k] = k % 7;
          opaque(3, n, m, n * m + extra, cells, cells + apart);
          for (int k = 0; k < 200; k++) printf("%a ", cells[k]);
        }
}
