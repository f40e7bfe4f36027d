// Exact range tests and masks need no fallback.
// RUN: %compare -hedra-tidy-model -polly-codegen-generate-expressions -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(int n, int *a) {
  for (int i = 0; i < n; i++)
    if ((unsigned)(i - 5) > 10u) a[i & 255] += i;
}

int main(void) {
  static int a[256];
  volatile int n = 700;
  f(n, a);
  for (int i = 0; i < 256; i++) printf("%d\n", a[i]);
}
