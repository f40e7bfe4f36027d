// Times versions of one nest in turn. measure.py loads it as a library.
#include <stdint.h>
#include <string.h>
#include <time.h>

// The values repeat, but too seldom for a branch predictor.
enum { PERIOD = 1 << 17, ELEMENTS = 24 * PERIOD, ROUNDS = 7, LEAST_ROUNDS = 2 };
// Short calls are repeated for about so long; and a size gets no further round after so long.
static const double BATCH = 3e-5, PATIENCE = 0.02;

typedef void Nest(long m, long n, long p, void *a, void *b, void *c, void *d);

// The gaps keep the arrays from sharing the sets of a cache.
static struct {
  _Alignas(64) char bytes[ELEMENTS * sizeof(double)];
  char gap[1088];
} arrays[4];

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

// Each exclusive or and each sum waits one cycle for the last.
static double cycles_per_second(void) {
  double best = 0;
  for (int round = 0; round < ROUNDS; round++) {
    uint64_t chain = 1, other = round + 3, steps = 100000;
    double start = now();
    for (uint64_t step = 0; step < steps; step++) {
      __asm__ volatile("" : "+r"(chain), "+r"(other));
      chain = (chain ^ other) + other;
    }
    double rate = 2 * steps / (now() - start);
    best = rate > best ? rate : best;
  }
  return best;
}

#define FILL(T, scale)                                      \
  for (long at = 0; at < PERIOD && !strcmp(type, #T); at++) { \
    state = state * 1664525 + 1013904223;                   \
    ((T *)bytes)[at] = ((state >> 16) + 1) * scale / 65536; \
    element = sizeof(T);                                    \
  }

// Values are spread evenly up to 1, or up to 100 if they are integers.
void fill(const char *type, int array) {
  char *bytes = arrays[array].bytes;
  uint32_t state = array;
  size_t element = 0;
  FILL(double, 1.0) FILL(float, 1.0) FILL(uint32_t, 100) FILL(int16_t, 100) FILL(uint8_t, 100)
  for (long at = PERIOD; at < ELEMENTS; at += PERIOD)
    memcpy(bytes + at * element, bytes, PERIOD * element);
}

static double seconds(Nest *nest, const long *size, long calls) {
  double start = now();
  for (long call = 0; call < calls; call++)
    nest(size[0], size[1], size[2], arrays[0].bytes, arrays[1].bytes, arrays[2].bytes, arrays[3].bytes);
  return (now() - start) / calls;
}

// Whether two versions leave the same bits at the start of the first array that they write.
int agree(Nest *one, Nest *other, const long *size) {
  static char before[2][PERIOD * sizeof(double)], after[sizeof *before];
  for (int array = 0; array < 2; array++)
    memcpy(before[array], arrays[2 + array].bytes, sizeof *before);
  seconds(one, size, 1);
  memcpy(after, arrays[2].bytes, sizeof after);
  for (int array = 0; array < 2; array++)
    memcpy(arrays[2 + array].bytes, before[array], sizeof *before);
  seconds(other, size, 1);
  return !memcmp(after, arrays[2].bytes, sizeof after);
}

// Gives the least cycles that one call of each version took.
void time_in_turn(Nest **nests, int count, const long *size, double *best) {
  double start = now();
  for (int round = 0; round < ROUNDS && (round < LEAST_ROUNDS || now() - start < PATIENCE); round++)
    for (int at = 0; at < count; at++) {
      double time = seconds(nests[at], size, round ? 1 + BATCH / best[at] : 1);
      best[at] = round && best[at] < time ? best[at] : time;
    }
  double rate = cycles_per_second();
  for (int at = 0; at < count; at++)
    best[at] *= rate;
}
