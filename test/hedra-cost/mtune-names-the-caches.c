// The panel follows the second cache of the processor that the code is tuned for.
// DEFINE: %{plan} = hedra-opt -passes=hedra -hedra-print-cost -disable-output
// RUN: %ir --target=x86_64-linux-gnu -march=x86-64-v3 -ffp-contract=on | %{plan} | FileCheck %s -DWIDTH=64
// RUN: %ir --target=x86_64-linux-gnu -march=x86-64-v3 -mtune=znver4 -ffp-contract=on | %{plan} | FileCheck %s -DWIDTH=256

// CHECK: Best: {{.*}} j/[[WIDTH]] k/256
void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}
