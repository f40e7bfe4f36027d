// Thirty-two registers of two doubles.
// RUN: %ir --target=aarch64-linux-gnu -mcpu=neoverse-n1 -ffp-contract=on | hedra-opt -passes=hedra -pass-remarks=hedra -S 2>&1 | FileCheck %s

void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK: {{[468]}}x{{[468]}} register tile
// CHECK: <2 x double> @llvm.fmuladd
