// Arrays that are never used in the same run are not compared.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long mode, float *a, float *b) {
  for (long i = 0; i < n; i++)
    if (mode > 0) a[i] = 1;
    else b[i + 1] += 2;
}

// RECORDED: /Alias Groups|\[\[|n.a$/
// CHECK:          Alias Groups (0):
// CHECK-NEXT:         n/a
