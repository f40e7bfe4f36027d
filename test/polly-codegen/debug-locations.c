// A copy has the line of its original.
// RUN: %compare -passes=polly-codegen -- -g
// RUN: FileCheck %s < %t.out.ll
#include "Inputs/arrays.h"
float A[50];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    A[i] = A[i] * 3;
  // CHECK: polly.stmt.for.body:
  // CHECK: fmul float {{.*}} !dbg ![[AT:[0-9]+]]
  // CHECK: ![[AT]] = !DILocation(line: [[@LINE-3]],
}
int main() {
  FILL(float, A);
  kernel(50);
  SHOW(A);
}
