// What is left of a slice shrinks by a chunk at a time.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='hedra-count-iterations,instcombine<no-verify-fixpoint>,adce,polly-codegen'
// RUN: FileCheck %s < %t.out.ll

// CHECK: polly.loop_header
// CHECK: polly.loop_header{{[0-9]+}}:

#include <stdio.h>

void kernel(unsigned long left, unsigned long m, long *a) {
  for (; left >= m; left -= m, a += m)
    for (unsigned long j = 0; j < m; j++)
      a[j] = a[j] * 3 + j;
}

int main(void) {
  long a[40] = {0};
  for (long m = 1; m < 6; m++)
    kernel(23, m, a);
  for (int k = 0; k < 40; k++)
    printf("%ld ", a[k]);
}
