// A filter that is no regular expression is an error.
// RUN: %ir | not %polly '-polly-only-func=(' -passes=polly-detect -disable-output 2>&1 | FileCheck %s
//
// CHECK: polly-only-func

void f(long n, double *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}
