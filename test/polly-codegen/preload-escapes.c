// Code after the SCoP gets the hoisted value.
// RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting
#include "Inputs/arrays.h"
int A[30], limit = 17;
int kernel(void) {
  int i = 0, last;
  do {
    last = limit;
    A[i++] = last;
  } while (i < 30);
  return last;
}
int main() { printf("%d\n", kernel()); }
