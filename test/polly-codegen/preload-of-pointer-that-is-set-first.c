// The loop sets a pointer before it follows it. The overlap is found before the stale pointer would be followed.
// RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -- -fno-strict-aliasing
#include "Inputs/arrays.h"
long A[30], three = 3;
void kernel(long n, long value, long *to, long **factor) {
  for (long i = 0; i < n; i++) {
    to[i] = value;
    A[i] = **factor * i;
  }
}
int main() {
  long *pointers[30] = {(long *)8};
  kernel(30, (long)&three, (long *)pointers, pointers);
  SHOW(A);
}
