// A switch on data keeps its cases.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.start:
// CHECK: switch i32 {{.*}}, label %polly.stmt.
#include "Inputs/arrays.h"
int A[60], B[60];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    switch (A[i] & 7) {
    case 1:
    case 5:
      B[i] = i;
    case 2:
      A[i] += 3;
      break;
    case 7:
      B[i] = -1;
    }
}
int main() {
  FILL(int, A);
  kernel(60);
  SHOW(A);
  SHOW(B);
}
