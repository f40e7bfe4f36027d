// Each row of the tile loads the value that it has just stored. LLVM does not move that term to the end of the sum, so
// it takes as many rows to hide the wait with `reassoc` as without.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffast-math \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Best: {{.*}} i/8 [8x1]
void relax(long n, double weight, double v[n][n], double load[restrict n][n]) {
  for (long i = 1; i < n - 1; i++)
    for (long j = 1; j < n - 1; j++)
      v[i][j] = weight * (v[i][j - 1] + v[i - 1][j] + v[i + 1][j] + v[i][j + 1] + load[i][j]);
}
