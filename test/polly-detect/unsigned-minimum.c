// An unsigned minimum of a counter is affine where nothing is negative.
// RUN: %ir | %polly -hedra-unsigned-extrema -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(unsigned long n, unsigned long m, double *a) {
  for (unsigned long i = 0; i < n; i++)
    for (unsigned long j = 0; j < (i < m ? i : m); j++)
      a[j] += 1;
}
