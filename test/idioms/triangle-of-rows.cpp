// The length of the first row is never read, but the table is known to have that row.
// RUN: %S/Inputs/run %s %t

__attribute__((noinline)) void kernel_on_rows(const std::vector<Grid> &rows, double *sums) {
  for (size_t i = 0; i < rows.size(); i++)
    for (size_t j = 0; j < i; j++)
      for (size_t k = 0; k < rows[i].size(); k++)
        sums[j] += rows[i][k] * rows[j][k];
}

void kernel(int n, int m, Grid &a, Grid &b) {
  std::vector<Grid> rows(n);
  for (volatile int i = 0; i < n; i = i + 1)
    rows[i].assign(&a[i * m], &a[i * m] + m);
  kernel_on_rows(rows, b.data());
}
