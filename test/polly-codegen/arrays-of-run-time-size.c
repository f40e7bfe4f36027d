// Tiled code addresses a variable-length array from the input's expressions or from the model's subscripts.
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4 -polly-codegen-generate-expressions
// RUN: FileCheck %s < %t.out.ll
// CHECK: %polly.access.MemRef_a = getelementptr [8 x i8], ptr %a, i64
#include "Inputs/arrays.h"
double A[6 * 11 * 13];
void kernel(long n, long m, double a[][n][m]) {
  for (long k = 0; k < m; k++)
    for (long j = 0; j < n; j++)
      for (long i = 0; i < 6; i++)
        a[i][j][k] += i + 2 * j + 3 * k;
}
int main() {
  kernel(11, 13, (void *)A);
  SHOW(A);
}
