// Under -ffast-math LLVM vectorizes this sum.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffast-math -ffp-contract=fast \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Original: {{ *[1-5]\.[0-9]+e6}} cycles
void solve(int n, double a[n][n], double *restrict b, double *restrict x) {
  for (int i = 0; i < n; i++) {
    double rest = b[i];
    for (int k = 0; k < i; k++)
      rest -= a[i][k] * x[k];
    x[i] = rest / a[i][i];
  }
}
