// Loops stay that go over one row, use their counter as a value, branch, or leave a sum behind.
// RUN: %ir | hedra-opt -passes='hedra-hoist-invariants,hedra-fold-sweeps' -S | FileCheck %s --implicit-check-not=run.counter
//
// CHECK: define {{.*}} @f(

double f(int steps, int n, int m, double *a, double *b) {
  double sum = 0;
  for (int t = 0; t < steps; t++) {
    for (int i = 1; i < n; i++)
      for (int j = 0; j < m; j++) b[i * m + j] = a[(i - 1) * m + j];
    for (int k = 0; k < m; k++) a[k] = b[k];
    for (int k = 0; k < n * m; k++) a[k] = b[k] + k;
    for (int k = 0; k < n * m; k++)
      if (b[k] > 0) a[k] = b[k];
    for (int k = 0; k < n * m; k++) sum += a[k] = b[k];
  }
  return sum;
}
