// Rows that are only read may repeat and overlap.
// RUN: %compare -passes=hedra -- -I%inputs

#include "row-product.h"

static void place_rows(void) {
  for (int k = 0; k < N; k++) {
    a[k] = memory + k % 2;
    b[k] = a[0];
  }
}
