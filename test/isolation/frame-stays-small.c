// Scratch memory on the stack belongs to the private function, so a deep recursion over small sizes needs none of it.
// RUN: clang -O3 -fpass-plugin=%plugin -Rpass=hedra -fstack-usage -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: awk '$1 ~ /:walk$/ { found = 1; if ($2 > 256) exit 1 } END { if (!found) exit 1 }' %t.su
// CHECK: loop nest optimized

#include "Inputs/product.h"

double walk(int depth, int n, double *restrict c, const double *restrict a, const double *restrict b) {
  PRODUCT(n, c, a, b)
  return depth ? walk(depth - 1, n, c, a, b) * 0.5 + c[0] : 0;
}
