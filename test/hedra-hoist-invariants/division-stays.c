// A division that may trap keeps its guard.
// RUN: %ir | hedra-opt -S -passes=hedra-hoist-invariants | FileCheck %s
//
// CHECK: for.cond:
// CHECK: sdiv

void f(long n, long m, double *a) {
  for (long i = 0; i < n; i++)
    a[n / m + i] = 0;
}
