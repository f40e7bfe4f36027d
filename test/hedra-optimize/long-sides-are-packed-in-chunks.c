// A row of 48 packed elements is copied 16 at a time. Unrolled whole, it would take LLVM long to optimize.
// RUN: %ir --target=x86_64-linux-gnu -march=znver4 -ffp-contract=on | hedra-opt -passes=hedra -hedra-print-cost -S \
// RUN:   | FileCheck %s

void product(int n, float *restrict c, const float *restrict a, const float *restrict b) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      float sum = 0;
      for (int k = 0; k < n; k++)
        sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
}

// CHECK: Best: {{.*}}x48 packed]
// CHECK: add nuw nsw i64 %{{.*}}, 16
// CHECK-NEXT: icmp {{.*}} i64 %{{.*}}, {{17|32|33}}
