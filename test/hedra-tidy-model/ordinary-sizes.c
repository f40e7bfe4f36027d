// Sizes at which the loops do not run are left to the original code.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, int m, float a[n][m]) {
  for (int i = 0; i < n; i++)
    for (int j = 1; j < m - 1; j++) a[i][j] = 0;
}

// RECORDED: /Assumed Context/,/Defined Behavior/
// CHECK:          Assumed Context:
// CHECK-NEXT:     [n, m] -> {  : n > 0 and m >= 3 }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n, m] -> {  : false }
// CHECK-NEXT:     Defined Behavior Context:
