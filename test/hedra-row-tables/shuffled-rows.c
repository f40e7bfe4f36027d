// Rows may lie in any order.
// RUN: %compare -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  for (int k = 0; k < N; k++)
    c[k] = memory + 2000 + k * 7 % N * (N + 3);
}
