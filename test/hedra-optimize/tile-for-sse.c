// Sixteen registers of two doubles, of which the products need some: twelve accumulators would spill.
// RUN: %ir --target=x86_64-linux-gnu -march=x86-64 -ffp-contract=on | hedra-opt -passes=hedra -hedra-targets=x86-64 -pass-remarks=hedra -S 2>&1 | FileCheck %s

void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: {{4x4|3x6}} register tile
// CHECK: <2 x double> @llvm.fmuladd
