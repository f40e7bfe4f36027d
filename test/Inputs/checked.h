// A `main` that calls `kernel(n, m, length, a)` at small sizes and with every length around the one that is needed,
// and prints whether it failed and what it left. Define SMALLEST first to leave out the sizes below it.
#include <setjmp.h>
#include <stdio.h>

#ifndef SMALLEST
#define SMALLEST 0
#endif

static jmp_buf failed;

#define REQUIRE(condition) if (!(condition)) longjmp(failed, 1)
// Changes an element after a bounds check.
#define UPDATE(subscript, by)        \
  do {                               \
    unsigned long at = subscript;    \
    REQUIRE(at < length);            \
    a[at] = a[at] * 3 + (by);        \
  } while (0)

void kernel(long n, long m, unsigned long length, long *a);

int main(void) {
  static long a[64];
  for (volatile long n = SMALLEST; n < 6; n++)
    for (volatile long m = SMALLEST; m < 6; m++)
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
