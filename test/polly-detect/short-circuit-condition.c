// LLVM turns `&&` into a select.
// RUN: %ir | %polly -polly-allow-nonaffine-branches=false -hedra-boolean-conditions -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-nonaffine-branches=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long n, long low, long high, double *a) {
  for (long i = 0; i < n; i++)
    if (i > low && i + low < high)
      a[i] = 0;
}
