// The idle lanes of a register tile read no entry beyond the table.
// RUN: %compare -passes=hedra

#include <stdio.h>
#include <sys/mman.h>

void kernel(long n, long **a, long **b, long **c) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int main(void) {
  static long memory[3][13][13];
  char *pages = mmap(0, 2 << 16, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + (1 << 16), 1 << 16, PROT_NONE);
  long **last = (long **)(pages + (1 << 16)) - 13, *first[13], *second[13];
  for (int k = 0; k < 13; k++) {
    first[k] = memory[0][k], second[k] = memory[1][k], last[k] = memory[2][k];
    first[k][k * 5 % 13] = second[k][k * 3 % 13] = k;
  }
  kernel(13, first, second, last);
  kernel(13, last, last, first);
  for (int k = 0; k < 169; k++)
    printf("%ld ", first[k / 13][k % 13]);
}
