// Each layout that is guessed has a version of the nest, and the versions share the way out.
// RUN: %compare -passes=hedra -hedra-verify-runtime
// RUN: FileCheck %s < %t.out.ll
// CHECK-COUNT-2: call {{.*}} @kernel.hedra.1.untouched(

#include <stdio.h>

struct view {
  long *first, down, across;
};

long kernel(int n, const struct view *a) {
  long sum = 0;
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++)
      sum += a->first[i * a->down + j * a->across] += i;
  return sum;
}

int main(void) {
  static long a[400];
  printf("%ld\n", kernel(20, &(struct view){a, 20, 1}));
  printf("%ld\n", kernel(20, &(struct view){a, 1, 20}));
}
