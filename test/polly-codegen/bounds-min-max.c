// A band has a maximum for its start and a minimum for its end.
// RUN: %compare -passes=polly-codegen
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4
#include "Inputs/arrays.h"
double A[50][50];
void kernel(long n, long width) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      if (j >= i - width && j <= i + width)
        A[i][j] += i * j;
}
int main() {
  kernel(50, 3), kernel(17, 40), kernel(9, 0);
  SHOW(A);
}
