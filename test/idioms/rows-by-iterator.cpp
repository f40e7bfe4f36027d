// A range of rows, each of which an algorithm tests for being empty.
// RUN: %S/Inputs/run %s %t

__attribute__((noinline)) void kernel_on_rows(const std::vector<Grid> &rows, double *sum) {
  for (const Grid &row : rows)
    *sum++ = std::accumulate(row.begin(), row.end(), 0.0);
}

void kernel(int n, int m, Grid &a, Grid &b) {
  std::vector<Grid> rows(n);
  for (volatile int i = 0; i < n; i = i + 1)
    rows[i].assign(&a[i * m], &a[i * m] + m - (b.size() < a.size() && i == 2));
  kernel_on_rows(rows, b.data());
}
