// A branch on data is copied whole, and the value that it chooses reaches the phi after it.
// RUN: %compare -passes=polly-codegen
// RUN: %compare -passes=polly-opt-isl,polly-codegen -polly-default-tile-size=4
#include "Inputs/arrays.h"
float A[20][20], B[20][20];
void kernel(int n) {
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) {
      float x = 1;
      if (A[i][j] > 0) {
        x = B[i][j];
        A[i][j] = x * 2;
      } else if (A[i][j] < -20) {
        x = A[i][j] = j;
      }
      B[i][j] = x + i;
    }
}
int main() {
  FILL(float, A);
  FILL(float, B);
  kernel(19);
  SHOW(A);
  SHOW(B);
}
