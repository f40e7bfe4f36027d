// One matrix of a batch may outgrow the caches alone.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Best: {{.*}} packed]
void products(int batch, int m, int n, int p, float c[][m][n], float a[][m][p], float b[p][n]) {
  for (int each = 0; each < batch; each++)
    for (int i = 0; i < m; i++)
      for (int k = 0; k < p; k++)
        for (int j = 0; j < n; j++)
          c[each][i][j] += a[each][i][k] * b[k][j];
}
