// The write that replaces the dangling pointer goes through a hoisted pointer itself, which is loaded no sooner.
// RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -- -fno-strict-aliasing
#include "Inputs/arrays.h"
struct line { long length, *cells; };
long A[30], three = 3;
void kernel(long n, long value, struct line **to, long **factor) {
  for (long i = 0; i < n; i++) {
    (*to)->cells[i] = value;
    A[i] = **factor * i;
  }
}
int main() {
  long *pointers[30] = {(long *)8};
  struct line line = {30, (long *)pointers}, *to = &line;
  kernel(30, (long)&three, &to, pointers);
  SHOW(A);
}
