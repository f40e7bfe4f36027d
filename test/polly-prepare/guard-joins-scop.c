// A condition in the entry block can be part of a SCoP once the block is split.
// RUN: %ir | %polly -passes='polly-prepare,print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK: Valid Region for Scop: entry.split =>

void f(long n, double *a) {
  if (n > 10)
    for (long i = 0; i < n; i++)
      a[i] = 0;
}
