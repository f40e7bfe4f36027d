// Arrays of different element types that share only one byte overlap.
// RUN: %compare -passes=polly-codegen -- -fno-strict-aliasing -DAT=64
// RUN: %compare --fallback -passes=polly-codegen -- -fno-strict-aliasing -DAT=63
#include "Inputs/arrays.h"
long A[16];
void kernel(int n, long *words, char *bytes) {
  for (int i = 0; i < n; i++)
    words[i] += bytes[i];
}
int main() {
  FILL(long, A);
  kernel(8, A, (char *)A + AT);
  SHOW(A);
}
