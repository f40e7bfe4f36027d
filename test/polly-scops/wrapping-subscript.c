// Unsigned arithmetic may wrap, which a check rules out.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, unsigned k, float *a) {
  for (int i = 0; i < n; i++)
    a[(int)(i + k)] = 0;
}

// RECORDED: /restriction/
// CHECK:      remark: <unknown>:0:0: No-overflows restriction:    [n, k] -> {  : k >= 2147483649 - n }
