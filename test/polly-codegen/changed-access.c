// An imported relation gives the address, here of a transposed store.
// RUN: %{export} && sed -i 's/2i0 + i1/2i1 + i0/' %t.d/*.jscop
// RUN: %{import} && %t | FileCheck %s
// CHECK: 0 10 1 11
#include <stdio.h>
int B[2][2];
void kernel(void) {
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < 2; j++)
      B[i][j] = 10 * i + j;
}
int main() {
  kernel();
  printf("%d %d %d %d\n", B[0][0], B[0][1], B[1][0], B[1][1]);
}
