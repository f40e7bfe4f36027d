// A spent budget leaves all iterations.
// RUN: %ir | %polly -polly-dependences-computeout=10 -pass-remarks-analysis=polly-dce -passes='polly-dce,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void kernel(long n, double *restrict A, double *restrict B, double *restrict C) {
  for (long i = 0; i < n; i++) A[i] = B[i];
  for (long i = 0; i < n; i++) A[i] = C[i];
}

// CHECK: maximal number of operations exceeded
// CHECK: Stmt_for_body(c0);
