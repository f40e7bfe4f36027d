// A subscript that runs past its row breaks the model's assumption.
// RUN: %compare -passes=polly-codegen -- -DM=10
// RUN: %compare --fallback -passes=polly-codegen -- -DM=11
#include "Inputs/arrays.h"
int A[12][10];
void kernel(long width, long m, int a[][width]) {
  for (long i = 0; i < 10; i++)
    for (long j = 0; j < m; j++)
      a[i][j] += i;
}
int main() {
  kernel(10, M, A);
  SHOW(A);
}
