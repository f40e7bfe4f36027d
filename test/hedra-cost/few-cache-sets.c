// The elements of a column share few sets of the cache, so the loops do not change places.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Best: {{.*}} i/{{[468]}} [{{[468]}}x1] j S0
void chain(float (*restrict p)[256], const float (*restrict add)[256]) {
  for (int r = 1; r < 256; r++)
    for (int c = 1; c <= r; c++)
      p[r][c] = p[r][c - 1] * p[r][c - 1] + add[r][c];
}
