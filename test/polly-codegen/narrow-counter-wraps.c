// A value that is computed anew from the counter wraps at its own width.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[700];
void kernel(int n) {
  signed char small = 100;
  for (int i = 0; i < n; i++, small += 5)
    A[i] = small;
}
int main() {
  kernel(700);
  SHOW(A);
}
