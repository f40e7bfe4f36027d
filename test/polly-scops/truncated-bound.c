// A truncated value is assumed to fit.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < (short)n; i++)
    a[i] = 0;
}

// RECORDED: /Assumed Context/,/Defined Behavior/
// CHECK:          Assumed Context:
// CHECK-NEXT:     [n] -> {  :  }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n] -> {  : n <= -32769 or n >= 32768 }
// CHECK-NEXT:     Defined Behavior Context:
