// Remarks can be turned off.
// RUN: %ir | %polly -polly-detect-track-failures=false -pass-remarks-missed=polly-detect -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK-NOT: remark
// CHECK: Detected Scops
// CHECK-NOT: remark

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i * i] = 0;
}
