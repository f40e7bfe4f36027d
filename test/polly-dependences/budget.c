// A spent budget gives no dependences rather than some.
// RUN: %ir | %polly -polly-dependences-computeout=1 -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i + 2] = a[i];
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         n/a
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         n/a
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         n/a
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         n/a
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         n/a
