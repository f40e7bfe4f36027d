// LLVM turns the diagonal into `i * (n + 1)`, which may wrap. The guard checks the product, and
// the model the sum.
// RUN: %ir | %polly -hedra-stride-shapes -disable-output \
// RUN:   -passes='hedra-hoist-invariants,hedra-version-nests,print<polly-function-scops>' 2>&1 | FileCheck %s
// RUN: %compare -hedra-stride-shapes -passes=hedra-hoist-invariants,hedra-version-nests,polly-opt-isl,polly-codegen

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
