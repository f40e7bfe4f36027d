// At a border the size of the image cuts the window short. That does not make it the size of a window.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

void box(int m, int n, float *in, float *out) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      float sum = 0;
      for (int u = -1; u <= 1; u++)
        for (int v = -1; v <= 1; v++)
          if (i + u >= 0 && i + u < m && j + v >= 0 && j + v < n)
            sum += in[(i + u) * n + j + v];
      out[i * n + j] = sum;
    }
}

// CHECK: Original: {{.*}}e{{[78]}} cycles
// CHECK: Verdict: optimized
