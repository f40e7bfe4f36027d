// Sums of sums have closed forms of degree 2 to 4, which wrap as the input's additions do.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
unsigned A[3000];
void kernel(int n) {
  unsigned a = 1, b = 2, c = 3;
  for (int i = 0; i < n; i++) {
    A[i] = a ^ b ^ c;
    c += b, b += a, a += 77u * i;
  }
}
int main() {
  kernel(3000);
  SHOW(A);
}
