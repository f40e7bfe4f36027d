// A region does not grow past a call that always runs.
// RUN: %ir | %polly -passes='print<polly-detect>' -disable-output 2>&1 | FileCheck %s
//
// CHECK-COUNT-2: Valid Region
// CHECK-NOT: Valid

void flush(void);
void f(long n, double *a, double *b) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
  flush();
  for (long i = 0; i < n; i++)
    b[i] = a[i];
}
