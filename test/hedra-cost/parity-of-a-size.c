// A remainder in a bound does not keep a nest from its register tile.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Best: {{.*}} packed]
void product(long m, long n, long p, double a[m][p], double b[p][n], double c[m][n]) {
  long even = p - (m & 1);
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < even; k++)
        c[i][j] += a[i][k] * b[k][j];
}
