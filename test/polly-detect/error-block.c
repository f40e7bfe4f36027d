// A conditional call is assumed not to happen.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-error-blocks=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void trace(void);
void f(long n, int verbose, double *a) {
  for (long i = 0; i < n; i++)
    {
      if (verbose)
        trace();
      a[i] = 0;
    }
}
