// Timers change neither what is inlined nor where a nest is optimized, so a tuned build finds all of its entries. An
// exception may leave a timed nest.

// RUN: %fresh
// RUN: hedra tune --build 'hedra exec -- c++ -O2 %s -o program' --run './program 150' --variants 0 --runs 1 | FileCheck %s
// CHECK: % 4 100% {{.*}} 150 x 150 x 150 multiply<float>,

// RUN: sed -i 's/"choice": "untuned"/"choice": "original"/' hedra-profile.json
// RUN: hedra exec --options=-hedra-profile=hedra-profile.json -- c++ -O2 %s -o program -Rpass=hedra -Rpass-missed=hedra 2> remarks
// RUN: not grep -e 'is ignored' -e 'nest optimized' remarks && ./program 150
// RUN: nm program | not grep '\.hedra\.'

#include <cstdlib>
#include <vector>

template <class T> static void multiply(long n, T *c, const T *a, const T *b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

int main(int, char **argv) {
  long n = std::atol(argv[1]);
  std::vector<float> a(n * n, 1), c(n * n);
  try {
    for (int round = 0;; round++) {
      multiply(n, c.data(), a.data(), a.data());
      if (round == 3)
        throw c[0];
    }
  } catch (float sum) {
    return sum != 4 * n;
  }
}
