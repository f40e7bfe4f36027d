// The second SCoP takes a value that escapes from the first.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK-LABEL: define {{.*}} @kernel(
// CHECK-COUNT-2: {{^}}polly.start{{[0-9]*}}:
#include "Inputs/arrays.h"
int A[50];
void kernel(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += A[i];
  printf("%d\n", sum);
  for (int i = 0; i < n; i++)
    A[i] -= sum;
}
int main() {
  FILL(int, A);
  kernel(50);
  SHOW(A);
}
