// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

__attribute__((annotate("no-hedra")))
void multiply(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: the function is annotated "no-hedra"
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

// The wish goes with the loops into their caller.
void caller(long n, void *c, void *a, void *b) { multiply(n, c, a, b); }
