// With the option, nothing is checked for wrapping.
// RUN: %ir | %polly -polly-ignore-integer-wrapping \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, unsigned k, float *a) {
  for (int i = 0; i < n; i++)
    a[(int)(i + k)] = 0;
}

// RECORDED: /Assumed Context/,/Defined Behavior/
// CHECK:          Assumed Context:
// CHECK-NEXT:     [n, k] -> {  :  }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n, k] -> {  : false }
// CHECK-NEXT:     Defined Behavior Context:
