// Calls that can only set errno to one value may be reordered.
// RUN: %ir | %polly -polly-allow-error-blocks=false -hedra-math-calls -passes='inferattrs,function(print<polly-detect>)' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-error-blocks=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

double sqrt(double);
void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = sqrt(a[i]);
}
