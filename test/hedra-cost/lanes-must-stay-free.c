// Loops over both i and j inside a tile along i+j would leave it one lane.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

void chain(int n, int *sides, int *cost) {
  for (int length = 1; length < n; length++)
    for (int i = 0; i < n - length; i++) {
      int j = i + length, best = 1 << 28;
      for (int k = i; k < j; k++) {
        int both = cost[i * n + k] + cost[(k + 1) * n + j] + sides[i] * sides[k + 1] * sides[j + 1];
        best = both < best ? both : best;
      }
      cost[i * n + j] = best;
    }
}

// CHECK: Candidates
// CHECK-NOT: i+j/{{[0-9]+}} [1x{{[0-9]+}}] i j
// CHECK: Verdict
