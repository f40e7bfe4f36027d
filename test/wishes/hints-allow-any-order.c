// A hint to vectorize or to unroll leaves the order to Hedra, unless it lets LLVM reorder a sum.
// RUN: %remarks -fopenmp-simd | FileCheck %s --implicit-check-not=remark:
// RUN: %compare -passes=hedra -- -fopenmp-simd -funroll-loops

#include <stdio.h>

void hinted(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest optimized: {{.*}}register tile
  for (long i = 0; i < n; i++)
#pragma unroll 4
    for (long k = 0; k < n; k++)
#pragma clang loop vectorize(assume_safety)
      for (long j = 0; j < n; j++)
        c[i][j] += a[i][k] * b[k][j];
}

void reordered_sum(long n, double c[n][n], double a[n][n], double b[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest not optimized: a pragma
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      double sum = 0;
#pragma omp simd reduction(+ : sum)
      for (long k = 0; k < n; k++)
        sum += a[i][k] * b[k][j];
      c[i][j] = sum;
    }
}

double a[30][30], c[30][30];

int main(void) {
  for (int k = 0; k < 900; k++)
    a[k / 30][k % 30] = 1.0 / (1 + k);
  hinted(30, c, a, a);
  for (int k = 0; k < 900; k++)
    printf("%a ", c[k / 30][k % 30]);
}
