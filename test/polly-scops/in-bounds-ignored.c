// With the option, subscripts are trusted.
// RUN: %ir | %polly -polly-ignore-inbounds \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, long width, float a[][width]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) a[i][j] = 0;
}

// RECORDED: /Assumed Context/,/Defined Behavior/
// CHECK:          Assumed Context:
// CHECK-NEXT:     [n, m, width] -> {  :  }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n, m, width] -> {  : false }
// CHECK-NEXT:     Defined Behavior Context:
