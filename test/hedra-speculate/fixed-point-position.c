// A position in sixteenths is taken to advance by whole elements. Its fraction is then the same throughout.
// RUN: %compare -passes=hedra -- -DSTEP=16
// RUN: %compare --fallback -passes=hedra -- -DSTEP=24

#include <stdio.h>

void kernel(int n, int first, int step, const int *in, const int *weights, int *restrict out) {
  for (int y = 0; y < n; y++)
    for (int x = 0, position = first; x < n; x++, position += step)
      out[y * n + x] += in[y + (position >> 4)] * weights[position & 15];
}

int main(void) {
  int in[32], weights[16], out[16] = {0};
  for (int k = 0; k < 32; k++)
    in[k] = k * k % 17, weights[k / 2] = k - 7;
  for (int first = -21; first < 40; first += 13)
    kernel(4, first, STEP, in + 2, weights, out);
  for (int k = 0; k < 16; k++)
    printf("%d ", out[k]);
}
