// A subscript that wraps fails its check.
// RUN: %compare --fallback -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(int n, unsigned char k, int *a) {
  for (int i = 0; i < n; i++)
    a[(unsigned char)(i + k)] += i;
}

int main(void) {
  static int a[512];
  volatile int n = 40, k = 240;
  f(n, k, a);
  printf("%d %d %d\n", a[3], a[250], a[259]);
}
