// What is apart in one run of the SCoP is the same memory in the next, even after -O3 has unrolled the loop around it.
// RUN: %compare -hedra=false -passes='function(polly-codegen),default<O3>,function(polly-codegen)'
#include "Inputs/arrays.h"
float A[4], B[4];
__attribute__((noinline)) void kernel(float *to, float *from) {
  for (int t = 0; t < 3; t++) {
    for (int i = 0; i < 4; i++)
      to[i] += from[i];
    float *old = to;
    to = from, from = old;
  }
}
int main() {
  FILL(float, A);
  FILL(float, B);
  kernel(A, B);
  SHOW(A);
  SHOW(B);
}
