// Only the inner loop is regular. Its pairs are loaded and stored as whole vectors, and a product that gives two
// NaNs still goes to the library, which recovers the infinity.
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on
// RUN: FileCheck %s -DTYPE='8 x double' < %t.out.ll
// RUN: %compare -passes=hedra -- -I%inputs -mavx2 -mfma -ffp-contract=on -DELEMENT=float
// RUN: FileCheck %s -DTYPE='16 x float' < %t.out.ll
// RUN: %remarks -I%inputs -mavx2 -mfma | FileCheck %s --check-prefix=REMARK
// REQUIRES: avx2, fma

#include "sizes.h"

KERNEL(int m, int n, int p, ELEMENT _Complex *a, ELEMENT _Complex *column, ELEMENT *choices) {
  __real__ a[n + 6] = __builtin_inf();
  __imag__ a[n + 6] = __builtin_nan("");
  for (int j = 0; j < 2; j++) {
    ELEMENT _Complex pivot = choices[(int)(choices[j] * 9)] + 0.5i;
    for (int i = j + 1; i < n; i++)
      column[i] -= a[i + j * n] * pivot;
  }
}

// CHECK: store <[[TYPE]]>
// REMARK: register tile vectorized along i
