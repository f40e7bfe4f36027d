// A written row that comes twice is not two rows.
// RUN: %compare --fallback -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  c[19] = c[3];
}
