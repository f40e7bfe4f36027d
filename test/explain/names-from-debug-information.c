// Without the source, names come from debug information, or else from the IR's values. With neither, loops are
// called i, j, k by their depth.

// RUN: %remarks -g | FileCheck %s
// RUN: %remarks -fno-discard-value-names | FileCheck %s
// RUN: %remarks | FileCheck %s --check-prefix=NAMELESS

// CHECK:    vectorized along col, right packed
// NAMELESS: vectorized along k, operands packed

#line 1 "lost.c"
void multiply(long n, double out[n][n], double left[n][n], double right[n][n]) {
  for (long row = 0; row < n; row++)
    for (long term = 0; term < n; term++)
      for (long col = 0; col < n; col++)
        out[row][col] += left[row][term] * right[term][col];
}
