// A single loop has no better order.
// RUN: %ir | %polly -pass-remarks-missed=polly-opt-isl -passes='print<polly-opt-isl>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// CHECK-DAG: schedule kept: no better order was found
// CHECK-DAG: n/a
