// Remainders of negative parameters keep C's sign.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[40];
void kernel(int shift) {
  for (int i = 0; i < 40; i++)
    if ((i + shift) % 3 == 0)
      A[i] += 1;
    else if ((i + shift) % 4 == -1)
      A[i] += 100;
}
int main() {
  kernel(0), kernel(-17), kernel(-100), kernel(5);
  SHOW(A);
}
