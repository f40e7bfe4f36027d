// The code behind a flag may throw past a destructor. A flag that the nest may change is no reason to leave it out.
// RUN: clang++ -O2 %s -o %t.plain && %t.plain > %t.expected
// RUN: env HEDRA_OPTIONS='-verify-each' clang++ -O2 -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
// RUN: %t | diff - %t.expected

// CHECK: :[[@LINE+20]]:3: remark: loop nest optimized
// CHECK-NOT: remark

#include <cstdio>
#include <vector>

struct Noisy {
  ~Noisy() { std::puts("unwound"); }
};

__attribute__((noinline)) void check(const double &sum) {
  if (sum > 40)
    throw sum;
}

#define PRODUCT(flag)                                                                          \
  for (long j = 0; j < n; j++) for (long k = 0; k < n; k++) { c[i * n + j] += a[i * n + k] * a[k * n + j]; if (flag) check(c[i * n + j] + 1); }

__attribute__((noinline)) void by_argument(long n, bool checks, const double *a, double *c) {
  Noisy noisy;
  for (long i = 0; i < n; i++)
    PRODUCT(checks)
}

__attribute__((noinline)) void by_result(long n, const double *a, double *c) {
  for (long i = 0; i < n; i++)
    PRODUCT(c[1] > 30)
}

int main() {
  for (volatile int mode : {0, 1, 2}) {
    volatile long n = 64;
    std::vector<double> a(n * n, 1), c(n * n);
    try {
      mode == 2 ? by_result(n, a.data(), c.data()) : by_argument(n, mode, a.data(), c.data());
    } catch (double sum) {
      std::printf("%g ", sum);
    }
    std::printf("%g %g %g\n", c[0], c[1], c[100]);
  }
}
