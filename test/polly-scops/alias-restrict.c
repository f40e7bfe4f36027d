// Arrays that cannot overlap need no check.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /Alias Groups|\[\[|n.a$/
// CHECK:          Alias Groups (0):
// CHECK-NEXT:         n/a
