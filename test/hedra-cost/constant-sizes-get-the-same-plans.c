// Constant sizes hide neither the rows of an array nor a band.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

enum { N = 900 };

// CHECK-LABEL: function 'factorize'
// CHECK: Best: {{.*}} packed]
void factorize(double *a) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      for (int k = 0; k < (i < j ? i : j); k++)
        a[i * N + j] -= a[i * N + k] * a[k * N + j];
      if (j < i)
        a[i * N + j] /= a[j * N + j];
    }
}

// CHECK-LABEL: function 'upper_triangle'
// CHECK: Best: {{.*}} packed]
void upper_triangle(double *restrict c, double *a) {
  for (int i = 0; i < N; i++)
    for (int j = i; j < N; j++)
      for (int k = 0; k < N; k++)
        c[i * N + j] += a[k * N + i] * a[k * N + j];
}
