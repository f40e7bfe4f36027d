// So that the ranking can be checked against measured times.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes='hedra(scop(print<hedra-cost>))' '-hedra-prefer=i k j S0' -disable-output | FileCheck %s

void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: Best: {{.*}} i k j S0
