// The helper for infinite complex products touches no memory.
// RUN: %ir | %polly -polly-allow-error-blocks=false -hedra-strict-detection -passes='hedra-hoist-invariants,print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: for.cond => for.end
// CHECK-NOT: Valid

void f(long n, _Complex double *a) {
  for (long i = 0; i < n; i++)
    a[i] *= a[i + 1];
}
