// At sizes of 1500, a product has 12 by 6 tasks, and a stencil 47 diamonds on each wavefront.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-parallel -hedra-print-cost -polly-code-generation=none -disable-output | FileCheck %s

// CHECK: Best: {{.*}} j/128(grid) i/{{2[0-9][0-9]}}(threads) k/256
void product(long m, long n, long p, double a[m][p], double b[p][n], double c[m][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: Best: {{.*}} 2i+j/32(wavefront) 2i-j/32(threads)
void relax(long steps, long m, long n, double u[m][n], double v[m][n]) {
  for (long t = 0; t < steps; t++) {
    for (long i = 1; i < m - 1; i++)
      for (long j = 1; j < n - 1; j++)
        v[i][j] = 0.25 * (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]);
    for (long i = 1; i < m - 1; i++)
      for (long j = 1; j < n - 1; j++)
        u[i][j] = 0.25 * (v[i - 1][j] + v[i + 1][j] + v[i][j - 1] + v[i][j + 1]);
  }
}
