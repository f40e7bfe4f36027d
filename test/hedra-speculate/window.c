// The step and the dilation of a window are taken to be one, but not the length of its rows.
// RUN: %compare -passes=hedra -stats -- -DDILATION=1 2>&1 | FileCheck %s
// RUN: %compare --fallback -passes=hedra -- -DDILATION=2

// CHECK: 2 hedra-speculate{{ +}}- Number of values speculated

#include <stdio.h>

void kernel(long n, long side, long pitch, long step, long dilation, const long *in, long *restrict out) {
  for (long y = 0; y < n; y++)
    for (long x = 0; x < n; x++) {
      const long *line = in + y * step * pitch + x * step;
      for (long v = 0; v < side; v++, line += pitch * dilation)
        for (long u = 0; u < side; u++)
          out[y * n + x] += line[u * dilation] * (u - 2 * v);
    }
}

int main(void) {
  long in[64], out[9] = {0};
  for (int k = 0; k < 64; k++)
    in[k] = k * k % 17;
  kernel(3, 3, 8, 1, DILATION, in, out);
  for (int k = 0; k < 9; k++)
    printf("%ld ", out[k]);
}
