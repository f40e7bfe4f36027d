// With its copies split, a nest over arrays of structs is one SCoP.
// RUN: %compare -passes=hedra -- -DPART=double
// RUN: %ir -DPART=double | %polly -passes=hedra-split-aggregates -S | FileCheck %s -DPART=double
//
// LLVM copies a small struct as an integer, which is split where the fields are accessed too.
// RUN: %compare -passes=hedra -- -DPART=float
// RUN: %ir -DPART=float | %polly -passes=hedra-split-aggregates -S | FileCheck %s -DPART=float

// CHECK-LABEL: @kernel
// CHECK-COUNT-2: %field{{.*}} = load [[PART]]

#include <stdio.h>

typedef struct { PART re, im; } Complex;

void kernel(long n, Complex *a, Complex *b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      b[j * n + i] = a[i * n + j];
      b[j * n + i].im *= -1;
    }
}

int main(void) {
  static Complex a[81], b[81];
  for (int k = 0; k < 81; k++)
    a[k].re = k, a[k].im = k * k;
  kernel(9, a, b);
  for (int k = 0; k < 81; k++)
    printf("%g %g ", b[k].re, b[k].im);
}
