// A store into the first row replaces the number of rows. The inspection reads no entry that the program would not.
// RUN: %compare -passes=hedra -- -I%inputs

#include "page-end.h"
#include <stdio.h>

void kernel(long **rows, const long *count, long n, const long *restrict factors) {
  for (long i = 0; i < *count; i++)
    for (long j = 0; j < n; j++)
      rows[i][j] *= factors[j];
}

int main(void) {
  long row[4] = {1000, 2, 3, 4}, factors[4] = {0, 5, 6, 7}, one = 1;
  long **rows = before_page_end(sizeof *rows);
  rows[0] = row;
  kernel(rows, row, 4, factors);
  kernel(rows, &one, 4, factors);
  printf("%ld %ld\n", row[0], row[3]);
}
