// An iterator walks on through two loops.
// RUN: %S/Inputs/run %s %t

void kernel(int n, int m, Grid &a, Grid &b) {
  auto element = a.begin();
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m - 1; j++)
      b[j] += *element++ * i;
}
