// A product of matrices of row pointers. The test lays out their rows in `memory`.

#include <stdio.h>

enum { N = 23, SIZE = 4000 };

void kernel(long n, unsigned long **a, unsigned long **b, unsigned long **c) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

static unsigned long memory[SIZE], *a[N], *b[N], *c[N];
static void place_rows(void);

int main(void) {
  for (int k = 0; k < SIZE; k++)
    memory[k] = k % 17;
  for (int k = 0; k < N; k++) {
    a[k] = memory + k * N;
    b[k] = memory + 1000 + k * N;
    c[k] = memory + 2000 + k * N;
  }
  place_rows();
  kernel(N, a, b, c);
  for (int k = 0; k < SIZE; k++)
    printf("%lu ", memory[k]);
}
