// The argument of `log` is a sum of powers, so all calls can set `errno` only to ERANGE. Some do.
// RUN: %S/Inputs/run %s %t

#include <cmath>

void kernel(int n, int m, Grid &a, Grid &b) {
  for (int j = 0; j < m - 1; j++) {
    double sum = 0;
    for (int i = 0; i < n; i++)
      sum += std::exp(40 * n * a[i * m + j]);
    b[j] = std::log(sum);
  }
}
