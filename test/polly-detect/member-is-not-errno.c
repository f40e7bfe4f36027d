// A member of a struct cannot be `errno`, so a size that is kept there may share a nest with `exp`.
// RUN: env HEDRA_OPTIONS=-polly-process-unprofitable %remarks | FileCheck %s
// CHECK: loop nest optimized

#include <math.h>

struct matrix {
  int rows, columns;
  float *cells;
};

void f(struct matrix *a, float *sums) {
  for (int j = 0; j < a->columns; j++)
    for (int i = 0; i < a->rows; i++)
      sums[j] += expf(a->cells[i * a->columns + j]);
}
