// A size at which the inner loop does not run takes the original code.
// RUN: %compare --fallback -hedra-tidy-model -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(int n, int m, int *a) {
  for (int i = 0; i < n; i++) {
    a[i] = i;
    for (int j = 0; j < m; j++) a[i] += j;
  }
}

int main(void) {
  static int a[8];
  volatile int n = 8, m = 0;
  f(n, m, a);
  printf("%d\n", a[7]);
}
