// A step of a tile has at most a few hundred instructions.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -hedra-prefer=x -disable-output \
// RUN:   | FileCheck %s --implicit-check-not='[{{[3-8]}}x' --implicit-check-not='x{{1[26]|32}}]'
// CHECK: Best: {{.*}} [{{[12]}}x{{[48]}}]

#define TEN(x) x x x x x x x x x x

void iterate(long m, long n, double out[restrict m][n], double in[restrict m][n]) {
  for (long j = 0; j < n; j++)
    for (long i = 0; i < m; i++) {
      double x = in[i][j];
      TEN(TEN(x = x * x + 0.25;))
      out[i][j] = x;
    }
}
