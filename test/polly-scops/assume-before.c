// An assumption that has run before the SCoP is a fact.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, float *a) {
  __builtin_assume(n >= 16);
  for (int i = 0; i < n; i++) a[i] = 0;
}

// RECORDED: /user assumption|<= n <=/
// CHECK:      remark: <unknown>:0:0: Use user assumption: [n] -> {  : n >= 16 }
// CHECK:          [n] -> {  : 16 <= n <= 2147483647 }
// CHECK:          [n] -> {  : 16 <= n <= 2147483647 }
