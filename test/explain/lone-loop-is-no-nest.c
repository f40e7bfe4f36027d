// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void clear(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] += 1;
}

void multiply(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest optimized: {{.*}}register tile
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}
