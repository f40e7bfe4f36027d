// An array with a write that may not happen stays.
// RUN: %ir | %polly -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++)
    if (B[i] > 0) A[i] = 1;
}

// CHECK: MemRef_A has a maywrite access.
// CHECK-NOT: _expanded
