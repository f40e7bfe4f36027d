// The caller first compares each size with a constant. Sums of sizes come second, on no path that small nests take.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on | hedra-opt -passes=hedra -S | FileCheck %s

// CHECK-LABEL: define {{.*}} @product(
// CHECK: hedra.size_test:
// CHECK-NOT: i64
// CHECK: br i1 %hedra.is_large, label %[[SUMS:.*]], label %hedra.fallback
// CHECK: [[SUMS]]:
// CHECK: add {{.*}}i64
// CHECK: br i1 %{{.*}}, label %hedra.call, label %hedra.fallback
void product(int m, int n, int p, double *a, double *b, double *restrict c) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i * n + j] += a[i * p + k] * b[k * n + j];
}
