// Loops with bounds from data lie inside one statement. Each counts from 0 whenever it is entered.
// RUN: %compare -passes=polly-codegen -polly-allow-nonaffine-loops -polly-allow-nonaffine
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.subregion.iv
#include "Inputs/arrays.h"
int A[30], B[30];
void kernel(int n) {
  for (int i = 0; i < n; i++) {
    int x = 1;
    for (int j = 0; j < A[i]; j++)
      for (int k = 0; k < (x & 3); k++)
        x = (x * 5 + j - k) & 1023;
    B[i] = x;
  }
}
int main() {
  FILL(int, A);
  kernel(30);
  SHOW(B);
}
