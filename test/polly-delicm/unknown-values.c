// Without known contents, writing A[i] back before it is read again counts as a change.
// RUN: %ir | %polly -polly-delicm-compute-known=false -passes='print<polly-delicm>' -disable-output 2>&1 | FileCheck %s

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) {
    double old = A[i];
    for (long j = 0; j < n; j++) C[j] += old * A[i + j];
    A[i] = old + 1;
  }
}

// CHECK: No modification has been made
