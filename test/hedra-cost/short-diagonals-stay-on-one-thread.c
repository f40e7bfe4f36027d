// One pass over a matrix is too little work for threads that must meet after each diagonal of tiles.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-parallel -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Best:
// CHECK-NOT: wavefront
// CHECK: Verdict: optimized
void margins(int m, int n, double a[m][n], double *restrict rows, double *restrict columns) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      rows[i] += a[i][j];
      columns[j] += a[i][j];
    }
}
