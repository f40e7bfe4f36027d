// A loop whose bound is data becomes part of a statement.
// RUN: %ir | %polly -polly-allow-nonaffine-loops -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long n, long *count, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < count[i]; j++)
      a[i] *= 2;
}
