// Invariant integers move before the nest; floating point stays.
// RUN: %ir | hedra-opt -S -passes=hedra-hoist-invariants | FileCheck %s
//
// CHECK: xor i64 %n, %m
// CHECK: for.cond:
// CHECK: fmul double %x, %x

void f(long n, long m, double x, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[(n ^ m) + j] += x * x;
}
