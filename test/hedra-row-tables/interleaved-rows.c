// The rows of several matrices may alternate, as when one loop allocates them all.
// RUN: %compare -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  for (int k = 0; k < N; k++) {
    a[k] = memory + 3 * k * N;
    c[k] = a[k] + N;
    b[k] = c[k] + N;
  }
}
