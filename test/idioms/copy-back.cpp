// `std::copy` is a `memmove` of a number of bytes.
// RUN: %S/Inputs/run %s %t

void kernel(int n, int m, Grid &a, Grid &b) {
  for (int t = 0; t < n; t++) {
    for (int i = 1; i < n - 1; i++)
      for (int j = 0; j < m; j++)
        b[i * m + j] = 0.5 * (a[(i - 1) * m + j] + a[(i + 1) * m + j]);
    std::copy(b.begin(), b.end(), a.begin());
  }
}
