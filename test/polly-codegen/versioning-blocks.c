// The new code stands beside the original, between a split and a merge.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK-LABEL: define {{.*}} @kernel(
// CHECK-DAG: polly.split_new_and_old:
// CHECK-DAG: polly.start:
// CHECK-DAG: polly.loop_header:
// CHECK-DAG: %polly.indvar_next = add nsw i64 %polly.indvar, 1
// CHECK-DAG: polly.stmt.for.body:
// CHECK-DAG: polly.exiting:
// CHECK-DAG: polly.fallback:
// CHECK-DAG: polly.merge_new_and_old:
// CHECK-DAG: {{^}}for.body:
#include "Inputs/arrays.h"
float A[100];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    A[i] = i;
}
int main() {
  kernel(90);
  SHOW(A);
}
