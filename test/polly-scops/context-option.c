// -polly-context adds to what is known.
// RUN: %ir | %polly -polly-context='[n] -> { : 8 <= n <= 64 }' \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++)
    a[i] = 0;
}

// RECORDED: /^    Context:/,/Assumed/
// CHECK:          Context:
// CHECK-NEXT:     [n] -> {  : 8 <= n <= 64 }
// CHECK-NEXT:     Assumed Context:
