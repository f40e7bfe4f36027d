// An unsigned bound is assumed to be below the sign bit.
// RUN: %ir | %polly -pass-remarks-analysis=polly-scops \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(unsigned long n, float *a) {
  for (unsigned long i = 0; i < n; i++)
    a[0] += 1;
}

// RECORDED: /Signed-unsigned/
// CHECK:      remark: <unknown>:0:0: Signed-unsigned restriction: [n] -> {  : n < 0 }
