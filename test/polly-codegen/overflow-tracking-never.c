// The option drops the range check of wide parameters.
// RUN: %compare -passes=polly-codegen
// RUN: FileCheck %s --check-prefix=TRACKED < %t.out.ll
// TRACKED: polly.fits
// RUN: %compare -passes=polly-codegen -polly-overflow-tracking=never
// RUN: FileCheck %s --implicit-check-not=polly.fits < %t.out.ll
// CHECK: polly.start:
#include "Inputs/arrays.h"
int A[40];
void kernel(long n) {
  for (long i = 0; i < n; i++)
    A[i] = i;
}
int main() {
  kernel(40);
  SHOW(A);
}
