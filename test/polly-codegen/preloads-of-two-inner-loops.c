// Each inner loop's pointer may be overwritten by the other loop, but only the first can run before the second.
// RUN: %compare -passes=polly-codegen -polly-invariant-load-hoisting -- -fno-strict-aliasing
#include "Inputs/arrays.h"
struct line { long length, *cells; };
long A[30], B[30];
void kernel(long n, long m, struct line **one, struct line **other) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < m; j++)
      (*one)->cells[j] += i + j;
    for (long j = 0; j < m; j++)
      (*other)->cells[j] -= i * j;
  }
}
int main() {
  struct line a = {30, A}, b = {20, B}, *one = &a, *other = &b;
  kernel(5, 20, &one, &other);
  SHOW(A);
  SHOW(B);
}
