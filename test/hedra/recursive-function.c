// The draft bears the function's name for a while; the calls in it must end up calling the function.
// RUN: %compare -passes='hedra(polly-codegen)'

#include <stdio.h>

long a[20][20];

void sweep(int times) {
  for (long i = 1; i < 20; i++)
    for (long j = 0; j < 20; j++)
      a[i][j] += a[i - 1][j] + times;
  if (times)
    sweep(times - 1);
}

int main(void) {
  sweep(3);
  printf("%ld\n", a[19][19]);
}
