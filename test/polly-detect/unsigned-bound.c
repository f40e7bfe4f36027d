// Unsigned comparisons can be turned off.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-unsigned-operations=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(unsigned long n, double *a) {
  for (unsigned long i = 0; i < n; i++)
    a[i] = 0;
}
