// LLVM vectorizes this sum under -ffast-math. Walking the columns instead took five times as long.
// RUN: env HEDRA_OPTIONS=-hedra-print-cost clang --target=x86_64-linux-gnu -O3 -march=znver3 -ffast-math \
// RUN:   -fpass-plugin=%plugin -S -emit-llvm %s -o %t.ll 2>&1 | FileCheck %s

// CHECK: Verdict: left as it is
void overlaps(long m, long n, double *a, double *b, double *c) {
  for (long i = 0; i < m; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++)
      if (a[i * n + j] > 0.02)
        sum += a[i * n + j] < b[j] ? a[i * n + j] : b[j];
    c[i] = sum;
  }
}
