// Prints each kernel's speed-up at each shape. Fails if the two builds leave other bits.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "kernels.h"

// The speed of a shared core changes from one millisecond to the next. So a round times both builds back to back, the
// rounds are spread over several passes through the table, and the median of their ratios counts.
enum { BYTES = 8 << 20, ROUNDS = 5, PASSES = 5 };
// Short calls are repeated for about this long.
static const double SECONDS = 2e-4;
static const int shapes[][3] = {{4, 4, 4},     {9, 9, 9},     {12, 12, 12},  {17, 17, 17},   {33, 33, 33},
                                {70, 70, 70},  {2, 300, 300}, {500, 17, 17}, {17, 500, 17},  {20, 20, 500},
                                {9, 300, 300}, {300, 9, 40},  {300, 300, 1}, {200, 200, 20}, {1000, 1000, 8}};

typedef void Kernel(int m, int n, int p, void *a, void *b, void *c);

#define DECLARE(name, T)                                       \
  Kernel plain_##name, hedra_##name;                           \
  static void fill_##name(void *array, size_t count, int seed) { \
    for (size_t at = 0; at < count; at++)                      \
      ((T *)array)[at] = (at * 7 + seed) % 13 + 1;             \
  }
KERNELS(DECLARE)

#define ENTRY(name, T) {#name, {plain_##name, hedra_##name}, fill_##name, sizeof(T)},
static const struct {
  const char *name;
  Kernel *builds[2];
  void (*fill)(void *, size_t, int);
  size_t element;
} kernels[] = {KERNELS(ENTRY)};

// The gaps keep the arrays from sharing the sets of a cache.
static struct {
  _Alignas(64) char bytes[BYTES];
  char gap[1088];
} arrays[3], expected;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

static double seconds(Kernel *kernel, const int *shape, int calls) {
  double start = now();
  while (calls--)
    kernel(shape[0], shape[1], shape[2], arrays[0].bytes, arrays[1].bytes, arrays[2].bytes);
  return now() - start;
}

static void measure(int kernel, const int *shape, double speedups[ROUNDS]) {
  double once[2];
  // No kernel reaches further than three fields of a square of the longest side.
  size_t side = shape[0] > shape[1] ? shape[0] : shape[1], element = kernels[kernel].element;
  side = side > (size_t)shape[2] ? side : shape[2];
  size_t bytes = 3 * side * side * element < BYTES ? 3 * side * side * element : BYTES;
  for (int build = 0; build < 2; build++) {
    memcpy(expected.bytes, arrays[2].bytes, bytes);
    for (int array = 0; array < 3; array++)
      kernels[kernel].fill(arrays[array].bytes, bytes / element, array);
    once[build] = seconds(kernels[kernel].builds[build], shape, 1);
  }
  if (memcmp(expected.bytes, arrays[2].bytes, bytes)) {
    fprintf(stderr, "\n%s: Hedra's build gives another result\n", kernels[kernel].name);
    exit(1);
  }
  int calls = 1 + SECONDS / (once[0] + 1e-7);
  for (int round = 0; round < ROUNDS; round++) {
    double plain = seconds(kernels[kernel].builds[0], shape, calls);
    speedups[round] = plain / seconds(kernels[kernel].builds[1], shape, calls);
  }
}

static int compare(const void *a, const void *b) {
  double first = *(const double *)a, second = *(const double *)b;
  return (first > second) - (first < second);
}

static double median(double *values, size_t count) {
  qsort(values, count, sizeof *values, compare);
  return values[count / 2];
}

int main(void) {
  enum { SHAPES = sizeof shapes / sizeof *shapes, COUNT = sizeof kernels / sizeof *kernels };
  static double speedups[COUNT][SHAPES][PASSES * ROUNDS];
  for (int pass = 0; pass < PASSES; pass++)
    for (int kernel = 0; kernel < COUNT; kernel++)
      for (int shape = 0; shape < SHAPES; shape++)
        measure(kernel, shapes[shape], &speedups[kernel][shape][pass * ROUNDS]);

  for (int size = 0; size < 3; size++) {
    printf("%20c", "mnp"[size]);
    for (int shape = 0; shape < SHAPES; shape++)
      printf(" %6d", shapes[shape][size]);
    puts("");
  }
  for (int kernel = 0; kernel < COUNT; kernel++) {
    printf("%-20s", kernels[kernel].name);
    for (int shape = 0; shape < SHAPES; shape++)
      printf(" %6.2f", median(speedups[kernel][shape], PASSES * ROUNDS));
    puts("");
  }
}
