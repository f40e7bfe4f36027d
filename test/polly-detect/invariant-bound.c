// A bound in memory needs its load hoisted.
// RUN: %ir | %polly -polly-invariant-load-hoisting -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long *n, double *a) {
  for (long i = 0; i < *n; i++)
    a[i] = 0;
}
