// A written row must not be a row of an operand.
// RUN: %compare --fallback -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  b[11] = c[4];
}
