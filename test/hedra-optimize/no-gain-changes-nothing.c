// RUN: %ir -mavx2 > %t.ll
// RUN: hedra-opt -passes=verify -S < %t.ll > %t.before.ll
// RUN: hedra-opt -passes=hedra -pass-remarks-missed=hedra -S < %t.ll 2>&1 > %t.after.ll | FileCheck %s
// RUN: diff %t.before.ll %t.after.ll
// REQUIRES: x86_64

void scale(int m, int n, double a[m][n], double b[m][n]) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      a[i][j] = 3 * b[i][j];
}

// CHECK: no other order of its loops is expected to be faster
