// A size in memory is loaded by the guard only once the checks before it are known to pass.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <setjmp.h>
#include <stdio.h>

struct grid {
  long width;
};
static jmp_buf failed;

void kernel(long n, long limit, struct grid *grid, double *a) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      if (i >= limit)
        longjmp(failed, 1);
      if (j >= grid->width)
        longjmp(failed, 1);
      a[i * grid->width + j] += i - j;
    }
}

int main(void) {
  static double a[64];
  kernel(0, 9, 0, a);
  if (!setjmp(failed))
    kernel(3, 0, 0, a);
  kernel(5, 5, &(struct grid){6}, a);
  if (!setjmp(failed))
    kernel(5, 5, &(struct grid){4}, a);
  for (int k = 0; k < 64; k++)
    printf("%g ", a[k]);
}
