// Bounds are computed in 64 bits, so a parameter near the limits of its type runs the original.
// RUN: %compare -passes=polly-codegen -- -DSTART=1000000000000
// RUN: %compare --fallback -passes=polly-codegen -- -DSTART=9223372036854775700
// RUN: %compare --fallback -passes=polly-codegen -- -DSTART=-9223372036854775807
#include "Inputs/arrays.h"
long A[50];
void kernel(long start, long end) {
  for (long i = start; i < end; i++)
    A[i - start] = i;
}
int main() {
  kernel(START, START + 50);
  SHOW(A);
}
