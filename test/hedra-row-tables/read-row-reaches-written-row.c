// The overlap may start in the row that is read.
// RUN: %compare --fallback -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  a[5] = c[0] - N + 1;
}
