// Vectors would run these divisions in all lanes, however seldom the branch is taken.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Verdict: left as it is
void rare(int n, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        if (a[i][k] != 0) {
          double x = a[i][k] + b[j][k];
          c[i][j] += 1 / (1 + 1 / (2 + x / (3 + 1 / (4 + x / (5 + 1 / (6 + x / (7 + 1 / (8 + x))))))));
        }
}
