// The two phis of a sliding window become loads, unless the loop may write what they hold.
// RUN: %compare -passes='hedra-reload-carried,adce,polly-codegen'
// RUN: %ir | %polly -S -passes=hedra-reload-carried | FileCheck %s

// CHECK-LABEL: define {{.*}}@apart
// CHECK-NOT: phi double
// CHECK-LABEL: define {{.*}}@in_place
// CHECK-COUNT-2: phi double

#include <stdio.h>

#define SMOOTH(from, to)                        \
  double left = from[0], middle = from[1];      \
  for (long j = 1; j < n; j++) {                \
    double right = from[j + 1];                 \
    to[j] = left + 2 * middle - right;          \
    left = middle, middle = right;              \
  }

void apart(long n, const double *restrict a, double *restrict b) { SMOOTH(a, b) }
void in_place(long n, double *a) { SMOOTH(a, a) }

int main(void) {
  double a[10] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3}, b[10] = {0};
  for (long n = 0; n < 10; n += 3) {
    apart(n, a, b);
    in_place(n, b);
  }
  for (int k = 0; k < 10; k++)
    printf("%g ", b[k]);
}
