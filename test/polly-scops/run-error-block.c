// A run that reaches an error block takes the original code.
// RUN: %compare --fallback -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void report(long i) { printf("at %ld\n", i); }

__attribute__((noinline)) void f(long n, long limit, int *a) {
  for (long i = 0; i < n; i++) {
    if (i >= limit) report(i);
    a[i] = 1;
  }
}

int main(void) {
  static int a[16];
  volatile long n = 8, limit = 6;
  f(n, limit, a);
  printf("%d\n", a[7]);
}
