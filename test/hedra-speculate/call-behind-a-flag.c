// A call that a flag switches off does not stop its nest. Where the flag is set, the original runs.
// RUN: %compare -passes=hedra -- -DVERBOSITY=0
// RUN: %compare --fallback -passes=hedra -- -DVERBOSITY=2

#include <stdio.h>

struct settings {
  int verbosity;
};

void kernel(long n, const struct settings *settings, double *a) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < n; i++) {
      a[i * n + j] += i - 2 * j;
      if (settings->verbosity > 1)
        printf("%g ", a[i * n + j]);
    }
}

int main(void) {
  double a[16] = {0};
  kernel(4, &(struct settings){VERBOSITY}, a);
  for (int k = 0; k < 16; k++)
    printf("%g ", a[k]);
}
