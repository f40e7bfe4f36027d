// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(long n, double a[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: {{.*}}can be left early
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      if ((a[i][j] += 1) > 9) return;
}
