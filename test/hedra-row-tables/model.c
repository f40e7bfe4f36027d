// Each table is one array of two dimensions, and the loads of its pointers are no accesses.
// RUN: %ir | %polly -hedra-row-tables -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

// CHECK: double [[A:MemRef[0-9_a-z]*]][*][*]; [Rows: %a + 8r + 0]
// CHECK-NOT: MemRef_a
// CHECK: -> [[A]][i0, 1 + i1]
// CHECK: -> [[A]][0, i1]
// CHECK: -> [[A]][1 + i0, i1]

void kernel(long n, double **a) {
  for (long i = 1; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = a[i - 1][j + 1] + a[0][j];
}
