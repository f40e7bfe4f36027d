// Tables and rows may have ghost cells before their starts, and sit in structs.
// RUN: %compare -hedra-row-tables -polly-invariant-load-hoisting -passes='early-cse<memssa>,polly-codegen'

#include <stdio.h>

struct Row { int tag; int *cells; };
struct Grid { struct Row *rows; };

void kernel(long n, struct Grid *in, int **out) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      out[i][j] = in->rows[i - 1].cells[j] - in->rows[i].cells[j - 1];
}

int main(void) {
  int memory[50], *out[3] = {memory + 40, memory + 30, memory + 35};
  struct Row rows[4];
  for (int k = 0; k < 50; k++)
    memory[k] = k * k;
  for (int k = 0; k < 4; k++)
    rows[k].cells = memory + 20 - 5 * k;
  kernel(3, &(struct Grid){rows + 1}, out);
  for (int k = 0; k < 50; k++)
    printf("%d ", memory[k]);
}
