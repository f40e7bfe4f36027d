// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(long n, volatile double a[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the access at line [[@LINE+3]] is volatile or atomic
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += 1;
}
