// LLVM turns the diagonal into `i * (n + 1)`, where the sum may wrap. The model checks that it does not.
// RUN: %ir | %polly -hedra-stride-shapes -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -hedra-stride-shapes -passes=polly-opt-isl,polly-codegen

// CHECK-LABEL: Function: kernel
// CHECK: Invalid Context:
// CHECK-NEXT: n = 2147483647
// CHECK: -> MemRef_a[i0, i0] }

#include <stdio.h>

void kernel(int n, double *a) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[j * n + i] += a[i * n + i];
}

int main(void) {
  double a[25];
  for (int k = 0; k < 25; k++)
    a[k] = k;
  kernel(5, a);
  for (int k = 0; k < 25; k++)
    printf("%g ", a[k]);
}
