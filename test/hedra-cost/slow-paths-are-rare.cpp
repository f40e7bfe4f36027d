// The call in a complex multiplication hardly ever runs, so it does not count against a tile.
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

// CHECK: Best: {{.*}} packed] k { S2; S3; S4 }
