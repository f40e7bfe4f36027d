// The second expansion coalesces a set in which isl's Gaussian elimination finds an empty part.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -passes='mem2reg,polly-prepare,scop(polly-mse,polly-mse,print<polly-ast>)' \
// RUN:     -pass-remarks-analysis=polly-mse -disable-output 2>&1 | FileCheck %s --implicit-check-not='isl failed'
// CHECK: for (int c0

#define MIN(a, b) ((a) < (b) ? (a) : (b))

void halve(long n, long m, float (*A)[48], float (*B)[48], float *last) {
  float s = 1;
  for (long i = 0; i < m; i++)
    for (int j = 0; j < MIN((int)n, (int)m); j++) {
      s = A[0][i];
      B[i][j / 2] = s;
    }
  *last = s;
}
