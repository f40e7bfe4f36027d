// A pointer that walks through the whole nest gets its step once the guard has loaded the inner limit.
// RUN: %compare -passes=hedra -pass-remarks=hedra 2>&1 | FileCheck %s

// CHECK: loop nest optimized

#include <stdio.h>

struct layer {
  int inputs, outputs;
  double *weights;
};

__attribute__((const, noinline)) double squash(double x) { return x / (1 + x * x); }

void kernel(const struct layer *layer, const double *x, double *y) {
  const double *w = layer->weights;
  for (int n = 0; n < layer->outputs; n++) {
    double sum = -*w++;
    for (int k = 0; k < layer->inputs; k++)
      sum += *w++ * x[k];
    y[n] = squash(sum);
  }
}

int main(void) {
  double w[] = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8}, y[4] = {0};
  for (int inputs = -1; inputs < 4; inputs++) {
    kernel(&(struct layer){inputs, 3, w}, w + 4, y);
    printf("%a %a %a\n", y[0], y[1], y[2]);
  }
}
