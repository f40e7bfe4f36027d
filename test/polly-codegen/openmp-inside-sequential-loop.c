// The threads get the outer counter, and a scalar of the SCoP by value.
// RUN: %compare -passes=polly-codegen -polly-parallel -polly-parallel-force -polly-num-threads=2 -- -l:libgomp.so.1
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.loop_header:
// CHECK: call void @GOMP_parallel_loop_runtime_start(
#include "Inputs/arrays.h"
float A[20][30];
void kernel(int n, float x) {
  for (int t = 1; t < n; t++) {
    x = x * 0.5f + A[t - 1][0];
    for (int j = 0; j < 30; j++)
      A[t][j] = A[t - 1][29 - j] + x * t;
  }
}
int main() {
  FILL(float, A);
  kernel(20, 3);
  SHOW(A);
}
