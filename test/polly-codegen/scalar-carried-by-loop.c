// Phis pass through slots that end up in SSA form again, and their first values come from before the SCoP.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK-LABEL: define {{.*}} @kernel(
// CHECK-NOT: alloca
// CHECK: ret float
#include "Inputs/arrays.h"
float A[50];
float kernel(int n, float x, float y) {
  for (int i = 0; i < n; i++) {
    float older = x;
    x = y * 0.5f + A[i];
    y = older;
  }
  return x - y;
}
int main() {
  FILL(float, A);
  printf("%a %a\n", kernel(50, 1, 2), kernel(0, 3, 7));
}
