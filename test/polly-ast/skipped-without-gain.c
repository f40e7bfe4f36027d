// A SCoP with its old order and no alias check gets no code.
// RUN: %ir | hedra-opt -passes='print<polly-ast>' -disable-output | FileCheck %s
// RUN: %ir | hedra-opt -passes=polly-codegen -S | not grep polly.start

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] = b[i][j];
}

// CHECK: isl ast generation and code generation was skipped!
