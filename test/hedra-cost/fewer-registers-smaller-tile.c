// The tile must fit the register file.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes='hedra(scop(print<hedra-cost>))' -hedra-target-vector-registers=8 -disable-output | FileCheck %s

void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: Best: {{.*}} [{{2x8|4x4|6x4}}
