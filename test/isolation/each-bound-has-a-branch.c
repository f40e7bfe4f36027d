// A call with few rows is turned away by the first comparison.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 | hedra-opt -passes=hedra -S | FileCheck %s

// CHECK-LABEL: @product(
// CHECK:       [[ROWS:%.+]] = icmp sg{{[et]}} i32 %m, {{[0-9]+}}
// CHECK-NEXT:  br i1 [[ROWS]], label %hedra.size_test{{[0-9]*}}, label %hedra.fallback
void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}
