// The distance between the two iterators is the same in each row.
// RUN: %S/Inputs/run %s %t

void kernel(int n, int m, Grid &a, Grid &b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n - 1; j++)
      b[i * n + j] = std::inner_product(a.begin() + i * m, a.begin() + (i + 1) * m, a.begin() + j * m, 0.0);
}
