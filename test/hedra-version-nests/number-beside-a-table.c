// The argument after a table is not its length. The program stops at a short row, where its table ends too.
// RUN: %compare -passes=hedra -- -I%inputs

#include "page-end.h"
#include <setjmp.h>
#include <stdio.h>

struct row {
  long *cells, length;
};
static jmp_buf failed;

void kernel(const struct row *a, long m, long n, const struct row *b, long *restrict c) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++)
      for (long k = 0; k < m; k++) {
        if (k >= a[i].length || j >= b[k].length)
          longjmp(failed, 1);
        c[i * m + j] += a[i].cells[k] * b[k].cells[j];
      }
}

int main(void) {
  static long cells[] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3}, c[64];
  // Each table ends with its short row, if it has one. The program reads all of `b` before the second row of `a`.
  for (volatile long rows_of_a = 1; rows_of_a <= 5; rows_of_a++)
    for (volatile long rows_of_b = 1; rows_of_b <= 5; rows_of_b++) {
      struct row *a = before_page_end((rows_of_b < 5 ? 1 : rows_of_a) * sizeof *a);
      struct row *b = before_page_end(rows_of_b * sizeof *b);
      for (long i = 0; i < (rows_of_b < 5 ? 1 : rows_of_a); i++)
        a[i] = (struct row){cells + i, i + 1 == rows_of_a && rows_of_a < 5 ? 3 : 4};
      for (long k = 0; k < rows_of_b; k++)
        b[k] = (struct row){cells + k, k + 1 == rows_of_b && rows_of_b < 5 ? 0 : 4};
      if (setjmp(failed))
        printf("failed ");
      else
        kernel(a, 4, rows_of_a < 5 || rows_of_b < 5 ? 9 : 5, b, c);
      for (int k = 0; k < 20; k++)
        printf("%ld ", c[k]);
    }
}
