// Ranges that touch are apart.
// RUN: %compare -passes=polly-codegen -- -DFROM=0 -DTO=20
// RUN: %compare -passes=polly-codegen -- -DFROM=20 -DTO=0
// One shared element, at either end, runs the original.
// RUN: %compare --fallback -passes=polly-codegen -- -DFROM=0 -DTO=19
// RUN: %compare --fallback -passes=polly-codegen -- -DFROM=19 -DTO=0
#include "Inputs/arrays.h"
int A[40];
void kernel(int n, int *to, int *from) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] + 1;
}
int main() {
  FILL(int, A);
  kernel(20, A + TO, A + FROM);
  SHOW(A);
}
