// Each thread's share of a collapsed nest gets new code.
// RUN: %remarks -fopenmp | FileCheck %s
// RUN: env OMP_NUM_THREADS=3 %compare -O3 -- -fopenmp -funroll-loops

#include <stdio.h>

__attribute__((noinline)) void multiply(int n, double *c, const double *a, const double *b) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} loop nest optimized: {{.*}}register tile
#pragma omp parallel for collapse(2)
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}

__attribute__((noinline)) void smooth(int n, double *out, const double *in) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}} loop nest optimized
#pragma omp parallel for collapse(3)
  for (int k = 0; k < 2; k++)
    for (int i = 1; i < n / 2; i++)
      for (int j = 1; j < n - 1; j++)
        out[(k * (n / 2) + i) * n + j] += in[i * n + j - 1] + in[i * n + j + 1] + k;
}

double a[2500], c[2500];

int main(int argc, char **argv) {
  for (int k = 0; k < 2500; k++)
    a[k] = 1.0 / (1 + k);
  multiply(49 + argc, c, a, a);
  smooth(49 + argc, c, a);
  for (int k = 0; k < 2500; k++)
    printf("%a ", c[k]);
}
