// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(long n, double a[restrict n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: no other order of its loops is expected to be faster
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[i][j];
}
