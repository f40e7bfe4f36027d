// A hoisted load keeps its guard.
// RUN: %compare -polly-invariant-load-hoisting -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, int *restrict a, int *restrict b) {
  for (long i = 0; i < n; i++) {
    a[i] += i;
    if (i >= 10) a[i] = *b;
  }
}

int main(void) {
  static int a[16];
  volatile long n = 10;
  int *volatile none = 0;
  f(n, a, none);
  printf("%d\n", a[9]);
}
