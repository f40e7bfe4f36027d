// The two sweeps cover different rectangles in opposite directions, so a register tile across time would leave
// many kinds of instances over. Such a tile is refused before the slow legality check.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 \
// RUN:   | hedra-opt -passes=hedra -polly-process-unprofitable -polly-default-tile-size=8 -hedra-print-cost \
// RUN:     '-hedra-prefer=packed] i' -disable-output | FileCheck %s

void sweeps(long t, long m, long n, long ld, double b[][ld], double c[restrict][ld]) {
  for (long step = 0; step < t; step++) {
    for (long i = 1; i < m - 1; i++)
      for (long j = 1; j < n - 1; j++)
        c[i][j] = b[i + 1][j + 1] + b[i + 1][j - 1] + b[i - 1][j + 1];
    for (long i = n - 2; i >= 1; i--)
      for (long j = m - 2; j >= 1; j--)
        b[i][j] = c[i][j - 1] + c[i + 1][j + 1] + c[i - 1][j - 1];
  }
}

// CHECK: Refused: {{.*}} too many kinds of instances fall outside the register tile
// CHECK: Verdict: optimized
