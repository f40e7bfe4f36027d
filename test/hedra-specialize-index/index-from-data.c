// With fixed bases, a nest that chooses its source by data is a SCoP.
// RUN: %compare -polly-invariant-load-hoisting -passes='hedra-specialize-index,adce,instcombine,early-cse<memssa>,polly-codegen'

#include <stdio.h>

void kernel(long n, long *x, long *y, long *restrict choice, long *restrict out) {
  long *sources[2] = {x, y};
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      out[j] += sources[choice[j] >> i & 1][i];
}

int main(void) {
  long x[] = {1, 2, 3}, y[] = {10, 20, 30}, choice[] = {1, 6, 5}, out[3] = {0};
  kernel(3, x, y, choice, out);
  printf("%ld %ld %ld", out[0], out[1], out[2]);
}
