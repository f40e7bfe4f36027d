// The store that replaces `*current` reaches it by a subscript that wraps. Its stale value leads to no load.
// RUN: %compare -passes=hedra -- -I%inputs

#include "page-end.h"
#include <stdio.h>

void kernel(long n, long base, long *slots, const long *current, const int *restrict lengths, long *restrict c,
            const long *restrict w) {
  for (long i = 0; i < n; i++) {
    slots[(signed char)(base + i)] = 2;
    long m = *current;
    for (long j = 0; j < m; j++) {
      int length = lengths[m];
      for (long k = 0; k <= length; k++)
        c[i * n + j] += w[(signed char)(k - length + 5)];
    }
  }
}

int main(void) {
  static long slots[512] = {100}, c[64], w[8] = {3, 1, 4, 1, 5, 9, 2, 6}, two = 2;
  int *lengths = before_page_end(3 * sizeof *lengths);
  lengths[2] = 4;
  kernel(4, 256, slots, slots, lengths, c, w);
  kernel(4, 0, slots, &two, lengths, c, w);
  for (int k = 0; k < 16; k++)
    printf("%ld ", c[k]);
}
