// One array may be accessed in two sizes.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -polly-allow-differing-element-types=false -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long n, char *a) {
  for (long i = 0; i < n; i++)
    a[i] = ((int *)a)[i];
}
