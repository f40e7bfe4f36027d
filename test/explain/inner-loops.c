// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void tick(void);

void f(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: inner loops optimized: {{.*}}. The outer loop stays: the call to tick at line [[@LINE+2]]
  for (long t = 0; t < n; t++) {
    tick();
    for (long i = 0; i < n; i++)
      for (long j = 0; j < n; j++)
        for (long k = 0; k < n; k++)
          c[i][j] += a[i][k] * b[k][j];
  }
}
