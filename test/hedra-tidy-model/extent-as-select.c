// An extent as flang writes it is no parameter of its own, and a quotient of parameters is one.
// RUN: %compare -passes=hedra -- -I%inputs
// RUN: %ir -I%inputs | %polly -passes=hedra -polly-print-scops \
// RUN:   -polly-only-func=kernel -disable-output | FileCheck %s

// CHECK: Domain :=
// CHECK-NEXT: p >= 3 and 0 <= i0 < m and 0 <= i1 < div }

#include "sizes.h"

KERNEL(int m, int n, int p, double a[][SIDE], double b[][SIDE], double c[][SIDE]) {
  int rows = p > 2 ? m : 0, half = n / 2;
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < half; j++)
      c[i][j] += a[j][i];
}
