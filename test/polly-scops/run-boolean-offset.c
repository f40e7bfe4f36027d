// A sign-extended `i1` is -1, and a zero-extended one 1.
// RUN: %compare -polly-codegen-generate-expressions -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(long n, _Bool up, _Bool down, int *a) {
  for (long i = 1; i < n; i++)
    a[i + up] += a[i - down] + 1;
}

int main(void) {
  static int a[16];
  volatile _Bool yes = 1;
  f(12, yes, yes, a);
  for (int i = 0; i < 16; i++) printf("%d\n", a[i]);
}
