// Counters that start anywhere and step by anything are rebuilt from iteration numbers.
// RUN: %compare -passes=polly-codegen
#include "Inputs/arrays.h"
int A[200][200];
void kernel(int n, int m) {
  for (int i = n; i > m; i -= 3)
    for (int j = i; j < 190; j += 7)
      A[i][j] += i - 2 * j;
}
int main() {
  kernel(150, 4), kernel(20, 19), kernel(3, 9);
  SHOW(A);
}
