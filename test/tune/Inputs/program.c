// Nests that meet different fates. It prints a hash of all results.
#include <stdio.h>
#include <stdlib.h>

#define NEST __attribute__((noinline))

NEST void product(long n, float c[n][n], float a[n][n], float b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

NEST void in_place(long n, float c[n][n], float a[n][n], float b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] = c[i][j] * 0.5f + a[i][k] * b[k][j];
}

NEST void never_called(long n, float c[n][n], float a[n][n], float b[n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      for (long k = 0; k < n; k++)
        c[i][j] -= a[i][k] * b[k][j];
}

NEST void shuffle(long rows, long n, float a[n][n]) {
  for (long i = 0; i < rows; i++)
    for (long j = 0; j < n; j++)
      a[i % n][j] = rand() % 8 / 4096.0f;
}

int main(int argc, char **argv) {
  long n = atol(argv[1]);
  float *c = calloc(3 * n * n, sizeof *c), *a = c + n * n, *b = a + n * n;
  shuffle(8 * n, n, (void *)a);
  shuffle(8 * n, n, (void *)b);
  for (int round = 0; round < 3; round++)
    product(n, (void *)c, (void *)a, (void *)b);
  in_place(n, (void *)a, (void *)a, (void *)b);
  unsigned hash = 0;
  for (long i = 0; i < 2 * n * n; i++)
    hash = hash * 31 + ((unsigned *)c)[i];
  printf("%08x\n", hash);
}
