// An array with two writes stays.
// RUN: %ir | %polly -pass-remarks-analysis=polly-mse -passes='print<polly-mse>' -disable-output 2>&1 | FileCheck %s

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) A[i] = 1, A[i + 20] = 2;
}

// CHECK: MemRef_A has more than 1 write access.
// CHECK-NOT: _expanded
