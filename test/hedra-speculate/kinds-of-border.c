// A mode with a case that no model can hold gets versions for the cases that callers pass.
// RUN: %compare -passes=hedra -stats -- -DFIRST=1 2>&1 | FileCheck %s
// RUN: %compare --fallback -passes=hedra -- -DFIRST=2

// CHECK: 1 hedra-speculate{{ +}}- Number of versions for likely values

#include <stdio.h>

void kernel(int n, int period, int border, const int *in, int *restrict out) {
  for (int x = 0; x < n; x++)
    for (int k = 0; k < n; k++)
      switch (border) {
      case 0:
        out[x] += x + k < n ? in[x + k] : 0;
        break;
      case 1:
        out[x] += in[x + k] * k;
        break;
      default:
        out[x] -= in[(x + k) % period];
      }
}

int main(void) {
  int in[] = {3, 1, 4, 1, 5, 9, 2, 6}, out[4] = {0};
  kernel(4, 3, FIRST, in, out);
  for (int k = 0; k < 4; k++)
    printf("%d ", out[k]);
}
