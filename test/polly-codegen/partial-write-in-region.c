// The guard of a partial write splits a block of a region, whose phi still gets its value.
// RUN: %{export} && sed -i 's/MemRef_B\[i0\]/& : i0 >= 2/' %t.d/*.jscop
// RUN: %{import} && %t | FileCheck %s
// CHECK: 0 0 0 5, 2 -1 -1 5
#include <stdio.h>
int A[4] = {1, 0, 0, 4}, B[4];
void kernel(void) {
  for (int i = 0; i < 4; i++) {
    int x = -1;
    if (A[i])
      B[i] = x = A[i] + 1;
    A[i] = x;
  }
}
int main() {
  kernel();
  printf("%d %d %d %d, %d %d %d %d\n", B[0], B[1], B[2], B[3], A[0], A[1], A[2], A[3]);
}
