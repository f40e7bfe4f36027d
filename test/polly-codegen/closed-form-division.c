// A quotient that is computed anew at its use is safe to compute anywhere: its divisor is never 0.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s < %t.out.ll
// CHECK: polly.start:
// CHECK: %[[SAFE:.*]] = select i1 %{{.*}}, i32 1, i32 %
// CHECK-NEXT: udiv i32 %{{.*}}, %[[SAFE]]
#include "Inputs/arrays.h"
unsigned A[100];
void kernel(unsigned n, unsigned d, int wanted) {
  for (int i = 0; i < 100; i++)
    if (i < wanted)
      A[i] += n / d;
}
int main() {
  kernel(100, 7, 50), kernel(100, 0, 0);
  SHOW(A);
}
