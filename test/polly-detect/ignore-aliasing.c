// Without run-time checks, arrays that may overlap must be vouched for.
// RUN: %ir | %polly -polly-use-runtime-alias-checks=false -polly-ignore-aliasing -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-use-runtime-alias-checks=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long n, double *a, double *b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}
