// The root of a sum of squares sets no `errno`, so it may share a nest with `exp`.
// RUN: %S/Inputs/run %s %t

#include <cmath>

void kernel(int n, int m, Grid &a, Grid &b) {
  for (int j = 0; j < m - 1; j++) {
    double sum = 0;
    for (int i = 0; i < n; i++)
      sum += a[i * m + j] * a[i * m + j];
    b[j] = std::exp(-300 * std::sqrt(sum));
  }
}
