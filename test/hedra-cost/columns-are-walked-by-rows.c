// The loop with unit stride goes inside.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes='hedra(scop(print<hedra-cost>))' -disable-output | FileCheck %s

void f(int n, double a[n][n], double b[n][n]) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      a[j][i] += b[j][i];
}

// CHECK: Best: {{.*}} cycles  j i S0
