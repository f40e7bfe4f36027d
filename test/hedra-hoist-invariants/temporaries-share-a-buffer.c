// Temporaries that are not alive together get one buffer, as large as the largest.
// RUN: %compare -passes='inferattrs,function(hedra-hoist-invariants,polly-codegen)'
// RUN: %ir | %polly -S -passes='inferattrs,function(hedra-hoist-invariants)' | FileCheck %s

// CHECK-LABEL: define {{.*}}@in_turn
// CHECK: %[[SIZE:.*]] = call i64 @llvm.umax
// CHECK-NEXT: @malloc(i64 {{.*}}%[[SIZE]])
// CHECK-NOT: call {{.*}}@malloc
// CHECK-LABEL: define {{.*}}@together
// CHECK-NOT: phi
// CHECK-COUNT-2: @malloc

#include <stdio.h>
#include <stdlib.h>

#define REVERSE(copy, n)                 \
  long *copy = malloc(n * sizeof *copy); \
  for (long i = 0; i < n; i++)           \
    copy[i] = a[n - 1 - i] + t;          \
  for (long i = 0; i < n; i++)           \
    a[i] += copy[i]

void in_turn(long steps, long n, long m, long *a) {
  for (long t = 0; t < steps; t++) {
    REVERSE(first, n);
    free(first);
    REVERSE(second, m);
    free(second);
  }
}

void together(long steps, long n, long *a) {
  for (long t = 0; t < steps; t++) {
    REVERSE(first, n);
    REVERSE(second, n);
    for (long i = 0; i < n; i++)
      a[i] -= first[i] - 2 * second[i];
    free(first);
    free(second);
  }
}

int main(void) {
  long a[7] = {3, 1, 4, 1, 5, 9, 2};
  in_turn(3, 2, 7, a);
  together(2, 5, a);
  for (int k = 0; k < 7; k++)
    printf("%ld ", a[k]);
}
