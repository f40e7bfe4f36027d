// A pointer walks until it meets the end of its row, or while it is below that.
// DEFINE: %{run} = %compare -hedra-stride-shapes \
// DEFINE:   -passes='hedra-count-iterations,instcombine<no-verify-fixpoint>,adce,polly-codegen'
// RUN: %{run} -- '-DIS_BEFORE=!='
// RUN: FileCheck %s < %t.out.ll
// RUN: %{run} -- '-DIS_BEFORE=<'
// RUN: FileCheck %s < %t.out.ll

// CHECK: polly.loop_header
// CHECK: polly.loop_header{{[0-9]+}}:

#include <stdio.h>

void kernel(long n, long m, long *a) {
  for (long i = 0; i < n; i++)
    for (long *row = a + i * m, *p = row; p IS_BEFORE row + m; p++)
      *p = *p * 3 + i;
}

int main(void) {
  long a[40] = {0};
  for (long m = 0; m < 6; m++)
    kernel(5, m, a);
  for (int k = 0; k < 40; k++)
    printf("%ld ", a[k]);
}
