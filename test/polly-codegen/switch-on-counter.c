// The cases of an affine switch become domains, fall-through included.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[40];
void kernel(int n) {
  for (int i = 0; i < n; i++)
    switch (i % 4) {
    case 0:
      A[i] += 1;
    case 1:
      A[i] *= 3;
      break;
    default:
      A[i] -= 7;
    }
}
int main() {
  FILL(int, A);
  kernel(39);
  SHOW(A);
}
