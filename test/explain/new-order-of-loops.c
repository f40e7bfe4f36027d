// RUN: %remarks -mllvm -hedra-options='-hedra-prefer="j i S0"' | FileCheck %s --implicit-check-not=remark:

void halve(long n, double a[n][n]) {
  // CHECK: :[[@LINE+1]]:3: remark: loop nest optimized: loops reordered to (y, x)
  for (long x = 0; x < n; x++)
    for (long y = 0; y < n; y++)
      a[y][x] /= 2;
}
