// A nest inside one that has spent its whole budget gets half of it.
// DEFINE: %{spent} = %ir | hedra-opt -passes=hedra -hedra-scop-budget=1200000 -stats -disable-output
// DEFINE: %{count} = 2>&1 | awk '/isl operations/ { print $1 }'
// RUN: test $(%{spent} -hedra-module-budget=0 %{count}) -eq 2400000
// RUN: test $(%{spent} -hedra-module-budget=1000000 %{count}) -eq 1800000

#define STEP(d)                   \
  for (int j = 1; j < n - d; j++) \
    a[i][j + d] += a[i - 1][j] * a[i][j - 1];

void sweeps(int steps, int n, double a[n][n]) {
  for (int t = 0; t < steps; t++)
    for (int i = 1; i < n; i++) {
      STEP(0) STEP(1) STEP(2) STEP(3) STEP(4) STEP(5) STEP(6) STEP(7) STEP(8) STEP(9) STEP(10)
    }
}
