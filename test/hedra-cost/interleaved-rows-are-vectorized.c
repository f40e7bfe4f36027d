// Rows that add to the same results are interleaved, and LLVM vectorizes the loop along those.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost '-hedra-prefer=[8x1]' -disable-output | FileCheck %s

// CHECK: Best: {{.*}} i/8 [8x1] j S0
// CHECK: Expected speed-up: {{1\.[5-9]|[2-9]}}
void correlate(long samples, long lags, double *restrict sums, const float *signal) {
  for (long i = 0; i < samples; i++)
    for (long lag = 0; lag < lags; lag++)
      sums[lag] += (double)signal[i] * signal[i + lag];
}
