// Where only the nest for one row gets code, its clamps are left to the first and last rows, and the ends of the others.
// RUN: %compare -passes=hedra -stats 2>&1 | FileCheck %s
// A call behind a flag must not remain in the loops for the ends.
// RUN: %compare -passes=hedra -- -DTRACE
// RUN: FileCheck %s --check-prefix=TRACE < %t.out.ll

// CHECK: 4 hedra-speculate{{ +}}- Number of clamps assumed to be idle
// TRACE: define {{.*}} @kernel.hedra.2(

#include <stdio.h>

volatile int is_traced;

#define MIN(a, b) ((a) < (b) ? (a) : (b))

void kernel(int width, int height, int side, int centre, const int *restrict in, int *restrict out) {
  int traces = is_traced;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      int sum = 0;
#ifdef TRACE
      if (traces)
        printf("at %d ", x);
#endif
      for (int v = 0; v < side; v++)
        for (int u = 0; u < side; u++) {
          int row = y + v - centre, column = x + u - centre;
          row = MIN(row, height - 1), column = MIN(column, width - 1);
          sum += in[(row < 0 ? 0 : row) * width + (column < 0 ? 0 : column)] * (u - 2 * v);
        }
      out[y * width + x] = sum;
    }
    printf("%d ", out[y * width]);
  }
}

int main(void) {
  int in[64], out[64] = {0};
  for (int k = 0; k < 64; k++)
    in[k] = k * k % 17;
  for (int width = 1; width < 9; width++)
    for (int centre = -2; centre < 6; centre++) {
      kernel(width, 6, 3, centre, in, out);
      for (int k = 0; k < 48; k++)
        printf("%d ", out[k]);
    }
}
