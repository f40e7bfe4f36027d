// Points of 16 coordinates must not get a temporary with a place for each pair of them, which would take 288 MB.
// RUN: clang -O2 -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
// RUN: %t
// CHECK: loop nest optimized
#include <sys/resource.h>

__attribute__((noinline)) void nearness(int n, int d, double *restrict sum, const double *restrict x) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      double s = 0;
      for (int k = 0; k < d; k++)
        s += (x[i * d + k] - x[j * d + k]) * (x[i * d + k] - x[j * d + k]);
      sum[i] += 1 / (1 + s);
    }
}

enum { N = 6000, D = 16 };
double sum[N], x[N * D];
volatile int n = N, d = D;

int main(void) {
  nearness(n, d, sum, x);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return sum[7] != N || usage.ru_maxrss > 64 << 10;
}
