// Rows that touch do not overlap.
// RUN: %compare -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  c[0] = b[N - 1] + N;
}
