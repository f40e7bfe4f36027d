// A throwing `at`, also where the arguments are one vector.
// RUN: %S/Inputs/run %s %t

void kernel(int n, int m, Grid &a, Grid &b) {
  for (int j = 0; j < m; j++)
    for (int i = 1; i < n; i++)
      b.at(i * m + j) += a.at((i - 1) * m + m - 1 - j);
}
