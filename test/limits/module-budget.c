// Once SCoPs that get no code have spent the module's allowance, large models get a smaller cap.
// DEFINE: %{spent} = %ir | hedra-opt -passes=hedra -hedra-scop-budget=1200000 -stats -disable-output
// DEFINE: %{count} = 2>&1 | awk '/isl operations/ { print $1 }'
// RUN: %{spent} -hedra-module-budget=0 %{count} > %t.unbounded
// RUN: %{spent} -hedra-module-budget=1 %{count} > %t.bounded
// RUN: test $(($(cat %t.bounded) * 3)) -lt $(($(cat %t.unbounded) * 2))

#define STEP(d)                     \
  for (int j = 1; j < n - d; j++)   \
    a[i][j + d] += a[i - 1][j] * a[i][j - 1];
#define SWEEPS(name)                                                                            \
  void name(int n, double a[n][n]) {                                                            \
    for (int i = 1; i < n; i++) {                                                               \
      STEP(0) STEP(1) STEP(2) STEP(3) STEP(4) STEP(5) STEP(6) STEP(7) STEP(8) STEP(9) STEP(10)  \
    }                                                                                           \
  }

SWEEPS(first)
SWEEPS(second)
SWEEPS(third)
SWEEPS(fourth)
