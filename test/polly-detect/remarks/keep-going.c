// All faults of a region are reported on request.
// RUN: %ir | %polly -polly-detect-keep-going -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Volatile memory accesses
// CHECK-NEXT: The array subscript of "a" is not affine
// CHECK-NEXT: Invalid Scop candidate ends here.

void f(long n, double *a, volatile double *b) {
  for (long i = 0; i < n; i++)
    a[i * i] = b[i];
}
