// An affine condition on a parameter becomes a branch with two arms.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.then:
// CHECK: polly.else:
#include "Inputs/arrays.h"
int A[30], B[30];
void kernel(int flag) {
  for (int i = 0; i < 30; i++)
    if (flag > 2)
      A[i] += i;
    else
      B[i] -= i;
}
int main() {
  kernel(2), kernel(3), kernel(3);
  SHOW(A);
  SHOW(B);
}
