// A counter that is used after its loop has its last value in both versions.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.merge_new_and_old:
// CHECK-NEXT: .merge = phi i32
#include "Inputs/arrays.h"
int A[50];
int kernel(int n) {
  int i = 2;
  for (; i < n; i += 3)
    A[i] = i;
  return i;
}
int main() { printf("%d %d %d\n", kernel(50), kernel(2), kernel(-4)); }
