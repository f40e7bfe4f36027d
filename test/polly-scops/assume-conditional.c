// An assumption says nothing of the parameter values at which it does not run.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, int m, float *a) {
  for (int i = 0; i < n; i++) {
    if (i >= 50) {
      __builtin_assume(m > 0);
      a[m] = 1;
    }
  }
}

// RECORDED: /^    Context:/,/Assumed/
// CHECK:          Context:
// CHECK-NEXT:     [n, m] -> {  : -2147483648 <= n <= 2147483647 and -2147483648 <= m <= 2147483647 and ((n >= 51 and m > 0) or n <= 50) }
// CHECK-NEXT:     Assumed Context:
