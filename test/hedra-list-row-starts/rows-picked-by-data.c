// The rows that are written come from a list. Where it names one twice, the original runs. It ends at a page's end.
// RUN: %compare -passes=hedra -stats -- -I%inputs 2>&1 | FileCheck %s
// CHECK: 1 hedra-list-row-starts

#include "page-end.h"
#include <stdio.h>

__attribute__((noinline)) void kernel(int m, int n, const int *order, const double *b, double *c) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[order[i] * n + j] = c[order[i] * n + j] / 2 + b[k * n + j] * i;
}

int main(void) {
  static double b[400], c[400];
  int *order = before_page_end(9 * sizeof *order);
  for (volatile int at = 0; at < 400; at++)
    b[at] = at % 7, order[at % 9] = at % 9 * 2 % 9;
  kernel(9, 20, order, b, c);
  order[3] = order[4];
  kernel(9, 20, order, b, c);
  // Without columns, the list is not read.
  kernel(99, 0, order, b, c);
  for (volatile int at = 0; at < 400; at++)
    printf("%a\n", c[at]);
}
