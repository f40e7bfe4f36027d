// The sizes are tested before any alias check or allocation.
// RUN: %ir | hedra-opt -passes=hedra -S | FileCheck %s

void product(int m, int n, int p, double a[m][p], double b[p][n], double c[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < p; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// CHECK:     icmp {{sgt i32|sge i64}} {{.*}}, {{[1-9]}}
// CHECK-NOT: polly.start
// CHECK:     @malloc
