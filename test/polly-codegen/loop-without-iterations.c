// The guard in front of a loop skips it for zero and negative counts.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[10];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    A[i] += 1;
}
int main() {
  kernel(0), kernel(-5), kernel(-2147483647 - 1), kernel(1);
  SHOW(A);
}
