// Without LLVM's names, everything is numbered.
// RUN: %ir | %polly -polly-use-llvm-names=false \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, float *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /-> MemRef/
// CHECK:                      [p_0] -> { Stmt1[i0] -> MemRef0[i0] };
// CHECK:                      [p_0] -> { Stmt1[i0] -> MemRef1[i0] };
