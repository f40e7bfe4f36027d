// Calls `kernel(n, m, a, b)` on two grids of `n` by `m`, on one grid twice, and with a second grid that is shorter
// than its storage. Prints how it ends, `errno` and what it leaves.
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <numeric>
#include <stdexcept>
#include <vector>

using Grid = std::vector<double>;

void kernel(int n, int m, Grid &a, Grid &b);

int main() {
  void (*volatile opaque)(int, int, Grid &, Grid &) = kernel;
  for (auto [n, m] : {std::pair{4, 4}, {6, 9}, {18, 35}})
    for (int variant = 0; variant < 3; variant++) {
      Grid a(n * m), b(n * m);
      for (Grid *grid : {&a, &b})
        for (size_t k = 0; k < grid->size(); k++)
          (*grid)[k] = k * (grid == &a ? 7 : 5) % 23 / 16.0;
      if (variant == 2)
        b.pop_back();
      errno = 0;
      try {
        opaque(n, m, a, variant == 1 ? a : b);
      } catch (const std::out_of_range &error) {
        std::puts(error.what());
      }
      std::printf("errno %d\n", errno);
      for (Grid *grid : {&a, &b})
        for (double element : *grid)
          std::printf("%a ", element);
    }
}
