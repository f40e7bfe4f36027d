// LLVM's vectorizers would turn the loads across rows into gather instructions.
// RUN: clang -O3 --target=x86_64-linux-gnu -march=skylake-avx512 -fpass-plugin=%plugin -Rpass=hedra -S -emit-llvm %s -o - \
// RUN:   2>&1 | FileCheck %s --implicit-check-not=llvm.masked.gather
// RUN: clang -O3 --target=x86_64-linux-gnu -march=znver4 -fpass-plugin=%plugin -Rpass=hedra -S -emit-llvm %s -o - \
// RUN:   2>&1 | FileCheck %s --implicit-check-not=llvm.masked.gather

void row_sums(int m, int n, double a[m][n], double x[n], double y[m]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      y[i] += a[i][j] * x[j];
}

// CHECK: {{rows interleaved|register tile vectorized along i}}
// CHECK: define {{.*}} @row_sums
