// By default a region needs two loops that are not short, or one that can be split, and loads as well as
// stores.
// RUN: %ir | hedra-opt -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Function lone
// CHECK-NOT: Valid
// CHECK: Function short_inner
// CHECK-NOT: Valid
// CHECK: Function no_load
// CHECK-NOT: Valid
// CHECK: Function nested
// CHECK-NEXT: Valid

void lone(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] += 1;
}
void short_inner(long n, double a[][4]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 4; j++)
      a[i][j] += 1;
}
void no_load(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = 1;
}
void nested(long n, double a[][64]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += 1;
}
