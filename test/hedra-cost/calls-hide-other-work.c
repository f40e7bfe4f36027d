// The window's arithmetic runs while `pow` waits for its results, so vectorizing it apart gains nothing.
// RUN: clang -O3 --target=x86_64-linux-gnu -march=znver5 -ffast-math -Xclang -disable-llvm-passes -c -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -hedra-print-cost -disable-output | FileCheck %s

double pow(double, double);

// CHECK-NOT: Verdict: optimized
// CHECK: Verdict: left as it is
void fluxes(const double q[4][204][404], double out[4][201][401], double damp) {
  for (int y = 0; y < 200; y++)
    for (int x = 0; x <= 400; x++) {
      double mid[4], wiggle[4], s[4];
      for (int f = 0; f < 4; f++) {
        for (int k = 0; k < 4; k++)
          s[k] = q[f][y + 2][x + k];
        mid[f] = (7 * (s[1] + s[2]) - s[0] - s[3]) / 12;
        wiggle[f] = s[3] - s[0] + 3 * (s[1] - s[2]);
      }
      double m = mid[0], a = mid[1] / m, b = mid[2] / m, c = mid[3] / m;
      out[0][y][x] = m * a - damp * wiggle[0];
      out[1][y][x] = m * a * a + pow(m * c, 1.4) - damp * wiggle[1];
      out[2][y][x] = m * a * b - damp * wiggle[2];
      out[3][y][x] = m * a * c - damp * wiggle[3];
    }
}
