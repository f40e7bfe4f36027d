// A write happens only for the instances in its relation's domain.
// RUN: %{export} && sed -i 's/MemRef_B\[i0\]/& : i0 mod 2 = 1/' %t.d/*.jscop
// RUN: %{import} && %t | FileCheck %s
// CHECK: 0 8 0 10
#include <stdio.h>
int B[4];
void kernel(void) {
  for (int i = 0; i < 4; i++)
    B[i] = i + 7;
}
int main() {
  kernel();
  printf("%d %d %d %d\n", B[0], B[1], B[2], B[3]);
}
