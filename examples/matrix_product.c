// A matrix product as a textbook has it. The program prints a hash of the result and the seconds it took.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

__attribute__((noinline)) void multiply(int n, double c[n][n], double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

static void *matrix(int n, int seed) {
  double *elements = malloc(sizeof(double[n][n]));
  if (!elements) {
    perror("matrix_product");
    exit(1);
  }
  for (int i = 0; i < n * n; i++)
    elements[i] = (i % 97 + seed) / 7.0;
  return elements;
}

static uint64_t hash(const unsigned char *bytes, size_t length) {
  uint64_t state = 0xcbf29ce484222325;
  for (size_t i = 0; i < length; i++)
    state = (state ^ bytes[i]) * 0x100000001b3;
  return state;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 1000;
  void *c = matrix(n, 0), *a = matrix(n, 1), *b = matrix(n, 2);
  double start = now();
  multiply(n, c, a, b);
  double seconds = now() - start;
  printf("%016" PRIx64 " %.4f\n", hash(c, sizeof(double[n][n])), seconds);
}
