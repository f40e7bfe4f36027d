// Where the operand of the rows is packed too, the sum's loop over panels goes first. Its buffer then holds one panel.
// RUN: %ir -mavx2 -mfma -ffp-contract=on | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

void straight(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

void transposed(int m, int n, int p, double a[p][m], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[k][i] * b[k][j];
}

// CHECK: Best: {{.*}} cycles j/{{[0-9]+}} k/{{[0-9]+}} i/{{.*}} packed]
// CHECK: Best: {{.*}} cycles k/{{[0-9]+}} j/{{[0-9]+}} i/{{.*}} packed]
