// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(long n, double a[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the number of iterations of the loop at line [[@LINE+2]] is not known
  for (long i = 0; i < n; i++)
    for (long j = 1; j < n; j *= 3)
      a[i][j] += 1;
}
