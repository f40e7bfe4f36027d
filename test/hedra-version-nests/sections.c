// Both strides are in bytes, as in a Fortran section. The original runs unless the first is one element.
// RUN: %compare -passes=hedra -pass-remarks=hedra 2>&1 | FileCheck %s

// CHECK: loop nest optimized

#include <stdio.h>

void kernel(long n, const long strides[2], char *a) {
  long first = strides[0], second = strides[1];
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      *(double *)(a + i * first + j * second) += i - 2 * j;
}

int main(void) {
  static double a[64];
  kernel(4, (long[]){8, 40}, (char *)a);
  kernel(4, (long[]){16, 64}, (char *)a);
  kernel(4, (long[]){40, 8}, (char *)a);
  for (int k = 0; k < 64; k++)
    printf("%g ", a[k]);
}
