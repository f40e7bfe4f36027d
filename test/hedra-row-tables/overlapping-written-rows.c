// One element in common is too many.
// RUN: %compare --fallback -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  c[N - 1]--;
}
