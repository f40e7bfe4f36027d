// A hoisted load does not touch a pointer that the input would not have read.
// RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.preload:
#include "Inputs/arrays.h"
int A[30];
void kernel(int n, int scaled, int *restrict factor) {
  for (int i = 0; i < n; i++)
    if (scaled > 0)
      A[i] *= *factor;
    else
      A[i] += 1;
}
int main() {
  kernel(30, 0, 0), kernel(0, 1, 0), kernel(20, 1, &(int){5});
  SHOW(A);
}
