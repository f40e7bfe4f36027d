// A step that is read from a global variable which starts as one is taken to be one still.
// RUN: %compare -passes=hedra -- -DSTEP=1
// RUN: %compare --fallback -passes=hedra -- -DSTEP=2

#include <stdio.h>

int step = 1;

void kernel(int n, int taps, const float *in, float *restrict out) {
  for (int x = 0, from = 0; x < n; x++, from += step)
    for (int k = 0; k < taps; k++)
      out[x] += in[from + k] * k;
}

int main(void) {
  float in[] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3}, out[4] = {0};
  step = STEP;
  kernel(4, 3, in, out);
  for (int k = 0; k < 4; k++)
    printf("%g ", out[k]);
}
