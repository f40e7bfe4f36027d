// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: a pragma
  for (long i = 0; i < n; i++)
#pragma clang loop interleave(disable)
    for (long j = 0; j < n; j++)
      c[j][i] *= 3;
  // CHECK: :[[@LINE+1]]:3: remark: loop nest optimized: {{.*}}register tile
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
