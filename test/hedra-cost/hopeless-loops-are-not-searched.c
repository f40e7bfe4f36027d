// With `i` outermost, each of its iterations would read all of `b` again. That alone takes longer than the tile.
// RUN: %ir --target=x86_64-linux-gnu -march=znver5 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s --implicit-check-not=' in i:'

// CHECK: Best: {{.*}} packed]
void lower_product(int n, double a[n][n], double b[n][n], double c[restrict n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k <= i; k++)
        c[i][j] += a[i][k] * b[k][j];
}
