// A loop that meets its bound only after its counter has wrapped is not taken to be empty.
// RUN: %compare --fallback -passes=polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(unsigned char from, unsigned char to, int *a) {
  for (unsigned char i = from; i != to; i++)
    a[0] += 1;
}

int main(void) {
  static int a[1];
  volatile int from = 100, to = 7;
  f(from, to, a);
  printf("%d\n", a[0]);
}
