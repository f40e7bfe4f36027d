// Without -polly-optree-normalize-phi, nothing is known of a phi.
// RUN: %ir | %polly -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long t = 0; t < 2; t++) {
    double previous = B[0];
    for (long i = 0; i < n; i++) {
      double current = B[i + 1];
      A[i] = previous + current;
      previous = current;
    }
  }
}

// CHECK: did not modify anything
