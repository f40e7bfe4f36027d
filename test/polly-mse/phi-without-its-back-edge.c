// The call may set errno, so the model assumes that the loop on j is never entered, and its phi has only one write.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -passes='mem2reg,polly-prepare,scop(polly-mse)' -pass-remarks-analysis=polly-mse \
// RUN:     -disable-output 2>&1 | FileCheck %s --implicit-check-not=abandoned
// CHECK: __phi has a value that is read more than once.

double roots(long n, long m, double (*A)[48], double (*C)[48], double x) {
  double last = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) {
      for (long k = 0; k < 8; k++)
        last = C[j][k];
      A[j][i] = __builtin_sqrt(x);
    }
  return last;
}
