// A lone loop counts as profitable if it is large enough.
// RUN: %ir | hedra-opt -polly-detect-profitability-min-per-loop-insts=5 -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] += 1;
}
