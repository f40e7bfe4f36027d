// The SCoP is filled in, and the loop around it says why it is none.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %ir | %polly -passes=polly-scop-printer -disable-output
// RUN: FileCheck %s < scops.f.dot
//
// CHECK: digraph "Scop Graph for 'f' function"
// CHECK: store double
// CHECK: label = "The array subscript of \"a\" is not affine";
// CHECK-NEXT: style = solid;
// CHECK: style = filled;

void f(long n, long *starts, double *a) {
  for (long i = 0; i < n; i++) {
    long start = starts[i];
    for (long j = 0; j < n; j++)
      a[start + j] = 0;
  }
}
