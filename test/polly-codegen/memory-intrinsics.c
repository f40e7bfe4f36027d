// memset and memcpy are statements like any other.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
char A[20][32], B[20][32];
void kernel(int n) {
  for (int i = 0; i < n; i++) {
    __builtin_memset(A[i], i, 20);
    __builtin_memcpy(B[i] + 3, A[i] + 10, 17);
  }
}
int main() {
  kernel(20);
  SHOW(A);
  SHOW(B);
}
