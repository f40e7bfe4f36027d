// LLVM vectorizes this with interleaved loads, twice as fast as a tile would.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

void gray(long m, long n, unsigned char in[][3 * n], unsigned char out[][n]) {
  for (long i = 0; i < m; i++)
    for (long j = 0; j < n; j++)
      out[i][j] = (in[i][3 * j] * 77 + in[i][3 * j + 1] * 150 + in[i][3 * j + 2] * 29) >> 8;
}

// CHECK: Verdict: left as it is
