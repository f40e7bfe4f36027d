// A subscript that leaves its row fails its check.
// RUN: %compare --fallback -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, long m, long width, int *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) a[i * width + j] += j;
}

int main(void) {
  static int a[64];
  volatile long n = 4, m = 9, width = 5;
  f(n, m, width, a);
  for (int i = 0; i < 24; i++) printf("%d\n", a[i]);
}
