// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void scalar(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: a pragma says how to compile the loop at line
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
#pragma clang loop vectorize(disable)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

void rolled(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: a pragma says how to compile the loop at line
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
#pragma nounroll
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
