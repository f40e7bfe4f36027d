// Interleaved rows save loads and stores of the sums however many there are, so the size test admits long windows.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -polly-use-llvm-names -hedra-print-cost -hedra-count-at=n=4096,lags=100 -disable-output \
// RUN:   | FileCheck %s
// CHECK: At n=4096,lags=100: the best plan runs

void correlate(long n, long lags, const float *signal, double *sums) {
  for (long i = 0; i < n; i++) {
    double first = signal[i];
    for (long lag = 0; lag < lags; lag++)
      sums[lag] += first * signal[i + lag];
  }
}
