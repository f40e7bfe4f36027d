// The first loop clears the flag that guards a null pointer. With the flag apart, the generated code runs.
// RUN: %compare --fallback -passes=polly-codegen -polly-invariant-load-hoisting -- -DFLAG=A
// RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting -- -DFLAG='&zero'
#include "Inputs/arrays.h"
struct line { long length, *cells; };
long A[30] = {1}, B[30], zero;
void kernel(long n, struct line **to, long *flag, long *factor) {
  for (long i = 0; i < n; i++)
    (*to)->cells[i] = 0;
  for (long i = 0; i < n; i++)
    if (*flag > 0)
      B[i] = *factor * i;
}
int main() {
  struct line line = {30, A}, *start = &line;
  kernel(30, &start, FLAG, 0);
  SHOW(A);
  SHOW(B);
}
