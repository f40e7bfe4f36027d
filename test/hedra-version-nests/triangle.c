// A bound may be an outer counter.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <setjmp.h>
#include <stdio.h>

static jmp_buf failed;

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = 1; i <= n; i++)
    for (long j = 0; j < i; j++) {
      unsigned long at = i * m + j;
      if (at >= length)
        longjmp(failed, 1);
      a[at] = a[at] * 3 + i - j;
    }
}

int main(void) {
  static long a[64];
  for (volatile long n = 0; n < 6; n++)
    for (volatile long m = 0; m < 6; m++)
      for (volatile long length = 0; length < 40; length++) {
        if (setjmp(failed))
          printf("failed ");
        else
          kernel(n, m, length, a);
        for (int k = 0; k < 64; k++)
          printf("%ld ", a[k] %= 1000);
        puts("");
      }
}
