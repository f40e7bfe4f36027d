// The two parts of `a` are two arrays of the model, so the log has an element twice. That must raise no alarm.
// RUN: %compare -passes=hedra -hedra-verify-runtime -- -I%inputs

#include "sizes.h"

KERNEL(int m, int n, int p, double *a, double *b, double *c) {
  for (int j = 0; j < n; j++)
    a[p + 100] = a[j];
}
