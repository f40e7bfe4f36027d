// A loop that only repeats a nest is moved inward only for a clear gain, so the nest gets the plan that it gets alone.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s
// CHECK: Best: {{.*}} cycles  i { {{.*}}x1] k

enum { N = 1200 };

void update(double a[restrict N][N], double *restrict u, double *restrict v, double *restrict y) {
  for (int step = 0; step < 100; step++) {
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++)
        a[i][j] -= u[i] * u[j];
    for (int i = 0; i < N; i++) {
      y[i] = 0;
      for (int j = 0; j < N; j++)
        y[i] += a[i][j] * v[j];
    }
  }
}
