// The loops inside a block have 16 iterations, though their counters go as far as the sizes.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

#define MIN(a, b) ((a) < (b) ? (a) : (b))

void transpose(int m, int n, float *a, float *b) {
  for (int top = 0; top < m; top += 16)
    for (int left = 0; left < n; left += 16)
      for (int i = top; i < MIN(top + 16, m); i++)
        for (int j = left; j < MIN(left + 16, n); j++)
          b[j * m + i] = a[i * n + j];
}

// CHECK: Original: {{.*}}e6 cycles
// CHECK: Verdict: left as it is
