// A loop that runs only for large sizes does not exclude the smaller ones.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, float *a) {
  for (int i = 0; i < n; i++) {
    a[i] += 1;
    for (int j = 100; j < i; j++) a[j] *= 2;
  }
}

// RECORDED: /Assumed Context/,/Defined Behavior/
// CHECK:          Assumed Context:
// CHECK-NEXT:     [n] -> {  : n > 0 }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n] -> {  : false }
// CHECK-NEXT:     Defined Behavior Context:
