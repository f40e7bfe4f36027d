// LLVM prefers 256 bits on this processor. The product takes 512 unless the user states a width; the others do not.
// DEFINE: %{compile} = clang -O3 --target=x86_64-linux-gnu -march=skylake-avx512 -fpass-plugin=%plugin -S %s -o -
// RUN: %{compile} | FileCheck %s
// RUN: %{compile} -mprefer-vector-width=256 | FileCheck %s --check-prefix=STATED --implicit-check-not=zmm

// CHECK-LABEL: product.hedra.1:
// CHECK: vfmadd{{.*}}zmm
// STATED-LABEL: product.hedra.1:
// STATED: vfmadd{{.*}}ymm
void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK-LABEL: filter.hedra.1:
// CHECK-NOT: zmm
// CHECK: vfmadd{{.*}}ymm
// CHECK-NOT: zmm
void filter(int m, int n, int w, float in[m + w][n + w], float weights[w][w], float out[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int y = 0; y < w; y++)
        for (int x = 0; x < w; x++)
          out[i][j] += in[i + y][j + x] * weights[y][x];
}

// CHECK-LABEL: solve_columns.hedra.1:
// CHECK-NOT: zmm
// CHECK: vdivpd{{.*}}ymm
// CHECK-NOT: zmm
void solve_columns(int m, int n, int p, double a[p][m][n], double q[p][m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double pivot = 1;
      for (int k = 1; k < p; k++) {
        pivot = 2 - a[k][i][j] / pivot;
        q[k][i][j] = (q[k][i][j] + q[k - 1][i][j]) / pivot;
      }
    }
}
