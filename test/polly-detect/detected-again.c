// Lowering one SCoP changes the blocks around the next, which is found again and lowered too.
// RUN: %compare -passes=polly-prepare,polly-codegen -polly-only-func=kernel
// RUN: FileCheck %s < %t.out.ll

// CHECK-COUNT-2: {{^}}polly.start{{[0-9]*}}:

#include <stdio.h>

void kernel(long n, long *a) {
  long sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i];
  printf("%ld\n", sum);
  for (long i = 0; i < sum % 5; i++)
    a[i] += sum;
}

int main(void) {
  long a[] = {1, 2, 3, 7};
  kernel(4, a);
  kernel(4, a);
}
