// A pointer that walks through an array is its start plus a multiple of the iteration number.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
short A[100];
void kernel(short *p, long n) {
  for (long i = 0; i < n; i++, p += 2)
    *p += 9;
}
int main() {
  kernel(A + 1, 50);
  SHOW(A);
}
