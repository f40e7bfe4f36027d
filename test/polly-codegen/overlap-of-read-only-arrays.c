// Arrays that are only read may overlap each other.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[20], B[20];
void kernel(int n, int *to, int *x, int *y) {
  for (int i = 0; i < n; i++)
    to[i] = x[i] * y[i];
}
int main() {
  FILL(int, A);
  kernel(20, B, A, A);
  SHOW(B);
}
