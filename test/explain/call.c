// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

double g(double);

void f(long n, double a[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the call to g at line [[@LINE+3]] may read or write any memory; move it out
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = g(a[j][i]);
}
