// RUN: %remarks -mllvm -hedra-bisect-limit=0 | FileCheck %s --implicit-check-not=remark:

void multiply(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: it is beyond -hedra-bisect-limit
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
