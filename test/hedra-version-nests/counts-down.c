// Counters may fall, and a subscript below zero fails.
// RUN: %compare -hedra-stride-shapes \
// RUN:   -passes='early-cse<memssa>,hedra-version-nests,simplifycfg,adce,loop-simplify,polly-codegen'

#include <setjmp.h>
#include <stdio.h>

static jmp_buf failed;

void kernel(long n, long m, unsigned long length, long *a) {
  for (long i = n - 1; i >= 0; i--)
    for (long j = m; j > 0; j -= 2) {
      unsigned long at = (i - n % 2) * m + j - 1;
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
