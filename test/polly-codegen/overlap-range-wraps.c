// An access that never happens stretches a range past the end of the address space. That runs the original.
// RUN: %compare --fallback -passes=polly-codegen
#include "Inputs/arrays.h"
long A[21];
void kernel(long far, long *to, long *from) {
  for (int i = 0; i < 20; i++) {
    to[i] = from[i] + 1;
    if (from[i] == 123456)
      to[i + far] = 0;
  }
}
int main() {
  FILL(long, A);
  kernel((1L << 61) - 30, A + 1, A);
  SHOW(A);
}
