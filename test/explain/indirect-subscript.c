// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(long n, double *a, long *at) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the subscript at line [[@LINE+3]] is not linear
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[at[i] + at[j]] += 1;
}
