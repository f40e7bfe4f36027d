// With the option, the context is empty of bounds.
// RUN: %ir | %polly -polly-ignore-parameter-bounds \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(short n, float *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}

// RECORDED: /^    Context:/,/Assumed/
// CHECK:          Context:
// CHECK-NEXT:     [n] -> {  :  }
// CHECK-NEXT:     Assumed Context:
