// Line tables are enough for the names of loops and arrays.

// RUN: %remarks | FileCheck %s --implicit-check-not=remark:

void multiply(long n, double out[n][n], double left[n][n], double right[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest optimized: {{.*}} register tile vectorized along col, right packed
  for (long row = 0; row < n; row++)
    for (long term = 0; term < n; term++)
      for (long col = 0; col < n; col++)
        out[row][col] += left[row][term] * right[term][col];
}
