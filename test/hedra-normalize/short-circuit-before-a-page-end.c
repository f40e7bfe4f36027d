// The last row is never read, since the test before it always fails. It lies in a page that may not be touched.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2
// REQUIRES: avx2

#include "page-end.h"
#include <stdio.h>

__attribute__((noinline)) void kernel(int m, int n, unsigned char *restrict out, const unsigned char *in) {
  for (int y = 0; y < m; y++)
    for (int x = 0; x < n; x++) {
      unsigned char value = in[y * n + x];
      if (value > 0 && in[(y + 1) * n + x] > value)
        value = 200;
      out[y * n + x] = value;
    }
}

int main(void) {
  static unsigned char out[9 * 40];
  unsigned char *in = before_page_end(sizeof out);
  for (volatile int at = 0; at < 8 * 40; at++)
    in[at] = at * 37 % 101;
  kernel(9, 40, out, in);
  for (volatile int at = 0; at < sizeof out; at++)
    printf("%d\n", out[at]);
}
