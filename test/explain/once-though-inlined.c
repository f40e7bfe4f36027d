// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

double g(double);

static void f(long n, double *a) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the call
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[j] = g(a[i]);
}

void first(long n, double *a) { f(n, a); }
void second(long n, double *a) { f(n + 1, a); }
