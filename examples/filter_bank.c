// Filters an image with a bank of small windows, and mixes the results by a matrix product. The sizes are known only when
// it runs. The program prints a hash of the result and the seconds it took.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

__attribute__((noinline)) void filter(int n, int w, float out[n][n], float in[n + w][n + w], float window[w][w]) {
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++)
      for (int v = 0; v < w; v++)
        for (int u = 0; u < w; u++)
          out[y][x] += in[y + v][x + u] * window[v][u];
}

__attribute__((noinline)) void mix(int n, float c[n][n], float a[n][n], float b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        c[i][j] += a[i][k] * b[k][j];
}

static void *numbers(int count) {
  float *elements = malloc(count * sizeof *elements);
  if (!elements) {
    perror("filter_bank");
    exit(1);
  }
  for (int i = 0; i < count; i++)
    elements[i] = i % 97 / 7.0f;
  return elements;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 400, w = argc > 2 ? atoi(argv[2]) : 3, filters = 100;
  float *image = numbers((n + w) * (n + w)), *bank = numbers(filters * w * w), *sum = numbers(n * n);
  float *weights = numbers(n * n), *result = numbers(n * n);
  double start = now();
  for (int f = 0; f < filters; f++)
    filter(n, w, (void *)sum, (void *)image, (void *)(bank + f * w * w));
  mix(n, (void *)result, (void *)sum, (void *)weights);
  double seconds = now() - start;
  uint64_t hash = 0xcbf29ce484222325;
  for (size_t i = 0; i < sizeof(float[n][n]); i++)
    hash = (hash ^ ((unsigned char *)result)[i]) * 0x100000001b3;
  printf("%016" PRIx64 " %.4f\n", hash, seconds);
}
