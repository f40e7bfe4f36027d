// A test of a flag is not assumed to go either way.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, int flag, float *a) {
  for (int i = 0; i < n; i++) {
    if (flag > 0)
      for (int j = 0; j < n; j++) a[j] += 1;
    else
      for (int j = 0; j < n; j++) a[j + 1] *= 2;
  }
}

// RECORDED: /Assumed Context/,/Defined Behavior/
// CHECK:          Assumed Context:
// CHECK-NEXT:     [n, flag] -> {  : n > 0 }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n, flag] -> {  : false }
// CHECK-NEXT:     Defined Behavior Context:
