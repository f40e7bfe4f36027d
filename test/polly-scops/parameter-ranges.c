// The context has the range of each parameter's type.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(short n, signed char k, float *a) {
  for (long i = 0; i < n; i++)
    a[i + k] = 0;
}

// RECORDED: /^    Context:/,/Assumed/
// CHECK:          Context:
// CHECK-NEXT:     [n, k] -> {  : -32768 <= n <= 32767 and -128 <= k <= 127 }
// CHECK-NEXT:     Assumed Context:
