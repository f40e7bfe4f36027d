// The calls take the time, so no order of these loops gains.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on -fno-math-errno \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

double pow(double, double);

// CHECK: Verdict: left as it is
void powers(int n, double *restrict sum, double a[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      sum[i] += pow(a[i][j], 1.4);
}
