// A buffer that each step allocates and frees is allocated once, unless its address is kept or its size changes.
// RUN: %compare -passes='inferattrs,function(hedra-hoist-invariants,polly-codegen)'
// RUN: %ir | %polly -S -passes='inferattrs,function(hedra-hoist-invariants)' | FileCheck %s

// CHECK-LABEL: define {{.*}}@private
// CHECK-NOT: phi
// CHECK: @malloc
// CHECK: @free
// CHECK-NEXT: ret void
// CHECK-LABEL: define {{.*}}@growing
// CHECK: phi
// CHECK: @malloc
// CHECK-LABEL: define {{.*}}@kept
// CHECK: phi
// CHECK: @malloc

#include <stdio.h>
#include <stdlib.h>

#define REVERSE(size, also)                         \
  for (long t = 0; t < steps; t++) {                \
    long *copy = malloc((size) * sizeof *copy);     \
    for (long i = 0; i < n; i++)                    \
      copy[i] = a[n - 1 - i] + t;                   \
    for (long i = 0; i < n; i++)                    \
      a[i] += copy[i];                              \
    also;                                           \
    free(copy);                                     \
  }

long *last;

void private(long steps, long n, long *a) { REVERSE(n, ) }
void growing(long steps, long n, long *a) { REVERSE(n + t, ) }
void kept(long steps, long n, long *a) { REVERSE(n, last = copy) }

int main(void) {
  long a[7] = {3, 1, 4, 1, 5, 9, 2};
  for (long steps = 0; steps < 3; steps++) {
    private(steps, 7, a);
    growing(steps, 6, a);
    kept(steps, 5, a);
  }
  for (int k = 0; k < 7; k++)
    printf("%ld ", a[k]);
}
