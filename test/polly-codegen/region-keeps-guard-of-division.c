// A division stays behind the test of its divisor.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[60], B[60];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    if (A[i] & 3)
      B[i] = 1000 / (A[i] & 3);
}
int main() {
  FILL(int, A);
  kernel(60);
  SHOW(B);
}
