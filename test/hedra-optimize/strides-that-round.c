// Bounds with remainders are neither skewed nor tiled: that made such a relaxation seven times slower.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 | hedra-opt -passes=hedra -hedra-print-cost -disable-output \
// RUN:   | FileCheck %s

void relax(long steps, long n, double u[n][n]) {
  for (long t = 0; t < steps; t++)
    for (long colour = 0; colour < 2; colour++)
      for (long i = 1; i < n - 1; i++)
        for (long j = 1 + (i + colour) % 2; j < n - 1; j += 2)
          u[i][j] = 0.25 * (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]);
}

// CHECK: Best: {{.*}} cycles  i j {{k l|l k}} S0
// CHECK: Verdict: left as it is
