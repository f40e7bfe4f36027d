// A loop that may step over its bound is assumed to meet it.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(unsigned long n, float *a) {
  for (unsigned long i = 0; i != n; i += 2)
    a[0] += 1;
}

// RECORDED: /Finite/
// CHECK:      remark: <unknown>:0:0: Finite loop restriction: [n] -> {  : (1 + n) mod 2 = 0 or ((n) mod 2 = 0 and n <= -2) }
