// Stores of bytes may change the vectors that hold the sizes.
// RUN: %S/Inputs/run %s %t

using Image = std::vector<std::vector<unsigned char>>;

__attribute__((noinline)) void kernel_on_rows(Image &to, const Image &from) {
  for (size_t j = 0; j < from[0].size(); j++)
    for (size_t i = 1; i < from.size(); i++)
      to[i][j] = from[i][j] - from[i - 1][j];
}

void kernel(int n, int m, Grid &a, Grid &b) {
  Image from(n, Image::value_type(m)), to = from;
  for (volatile int k = 0; k < n * m; k = k + 1)
    from[k / m][k % m] = 16 * a[k];
  kernel_on_rows(&a == &b ? from : to, from);
  for (volatile int k = 0; k < n * m; k = k + 1)
    a[k] = from[k / m][k % m] + 256 * to[k / m][k % m];
}
