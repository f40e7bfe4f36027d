// The element that a variable carries over has been overwritten with another type, whatever the alias tags say.
// RUN: %compare -passes='hedra-reload-carried,polly-codegen'

#include <stdio.h>
#include <stdlib.h>

void kernel(long n, const float *from, int *to) {
  float before = from[0];
  for (long j = 0; j < n; j++) {
    float next = from[j + 1];
    to[j + 1] = before + next;
    before = next;
  }
}

int main(void) {
  float *cells = malloc(8 * sizeof *cells);
  int apart[8];
  for (int k = 0; k < 8; k++)
    cells[k] = k * k;
  kernel(7, cells, apart);
  kernel(7, cells, (int *)cells);
  for (int k = 1; k < 8; k++)
    printf("%d %d ", apart[k], ((int *)cells)[k]);
}
