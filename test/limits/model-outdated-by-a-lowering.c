// The second loop's new code computes its bound from `half`, which until then only the first loop's region used.
// So the first model, which keeps no such value for the code after it, must be built again.
// RUN: %compare -passes=polly-codegen -polly-only-func=kernel -stats 2>&1 | FileCheck %s
// CHECK: 1 hedra - Number of SCoPs built again
// CHECK: 2 polly-codegen - Number of successfully generated SCoPs

#include <stdio.h>

long a[100], b[100];

void kernel(long n) {
  long bound, i = 0;
  do {
    long half = a[i];
    bound = 2 * half + 1;
    b[i] = half;
  } while (++i < n);
  puts("between");
  for (long j = 0; j < bound; j++)
    b[j] += j + 1;
}

int main(void) {
  a[9] = 20;
  kernel(10);
  for (int i = 0; i < 50; i++)
    printf("%ld\n", b[i]);
}
