// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void f(unsigned n, double *c, double *a, double *b) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest optimized: {{.*}}register tile
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++)
      for (unsigned k = 0; k < n; k++)
        c[i * n + j] += a[i * n + k] * b[k * n + j];
}
