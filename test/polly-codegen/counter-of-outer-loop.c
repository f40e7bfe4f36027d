// The loop around the SCoP gets a counter, since a bound inside depends on its iteration.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK: %polly.outer.iv = phi i64
#include "Inputs/arrays.h"
int A[20][40];
void kernel(int n) {
  for (int t = 3; t < n; t += 2) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    for (int j = 0; j < t; j++)
      A[t][j] = t + j;
  }
}
int main() {
  kernel(20);
  SHOW(A);
}
