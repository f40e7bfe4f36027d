// If the loop may write what was hoisted, the original runs.
// RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting
#include "Inputs/arrays.h"
int A[30];
void kernel(int n, int *to, int *factor) {
  for (int i = 0; i < n; i++)
    to[i] += *factor;
}
int main() {
  FILL(int, A);
  kernel(30, A, A + 10);
  SHOW(A);
}
