// The product has a branch, so it gets no lanes. Lanes for the two additions alone are no gain.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 | hedra-opt -passes=hedra -hedra-print-cost -disable-output \
// RUN:   | FileCheck %s

void product(long n, _Complex double *__restrict c, const _Complex double *a, const _Complex double *b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++) {
      _Complex double sum = 0;
      for (long k = 0; k < n; k++)
        sum += a[i * n + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
}

// CHECK:     Best:
// CHECK-NOT: register tile
// CHECK:     Verdict:
