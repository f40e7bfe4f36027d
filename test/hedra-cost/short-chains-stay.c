// LLVM keeps the left neighbour in a register, so interleaving rows would only add instructions.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 | hedra-opt -passes=hedra -hedra-print-cost -disable-output \
// RUN:   | FileCheck %s

#define MIN(a, b) ((a) < (b) ? (a) : (b))

void distance(long n, const char *a, const char *b, int d[n][n]) {
  for (long i = 1; i < n; i++)
    for (long j = 1; j < n; j++) {
      int change = d[i - 1][j - 1] + (a[i] != b[j]), up = d[i - 1][j] + 1, left = d[i][j - 1] + 1;
      int best = MIN(change, up);
      d[i][j] = MIN(best, left);
    }
}

// CHECK: Verdict: left as it is
