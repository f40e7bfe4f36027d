// An indirect subscript stands for any element.
// RUN: %ir | %polly -polly-allow-nonaffine -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s --check-prefix=OFF
//
// CHECK: Valid Region for Scop: for.cond => for.end
// OFF: Detected Scops
// OFF-NOT: for.cond => for.end

void f(long n, long *index, double *a) {
  for (long i = 0; i < n; i++)
    a[index[i]] += 1;
}
