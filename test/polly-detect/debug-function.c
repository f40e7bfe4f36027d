// A function that is named for debugging may be called.
// RUN: %ir | %polly -polly-allow-error-blocks=false -polly-debug-func=other,trace -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-error-blocks=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void trace(long);
void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    {
      trace(i);
      a[i] = 0;
    }
}
